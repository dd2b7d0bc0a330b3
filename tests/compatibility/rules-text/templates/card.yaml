include: words
draw:
  - text: {box: [5, 5, 33, 6], value: "{{ name }}", size: 12, underline: red, raise: 0, quotes: straight}
  - pips: {box: [38, 5, 20, 6], value: "{{ cost }}", size: 4.5, gap: 0.6, align: right, color: black, fill: wheat}
  - text:
      box: [5, 13, 53, 36]
      value: "{{ text }}"
      flavour: "{{ flavour }}"
      divider: tan
      size: 11
      min_size: 7
      uniform: yes
      avoid: [[46, 13, 12, 12]]
      lists: yes
      paragraph_gap: 0.3
      hyphenate: yes
      even_lines: yes
      align: justify
      quotes: curly
      reminders: fit
  - qr: {box: [46, 13, 12, 12], value: "{{ id }}", color: navy, fill: white}
  - text: {box: [5, 52, 53, 6], value: Flying is gone., keywords: no, strike: yes, highlight: yellow}
  - text: {box: [5, 59, 53, 6], value: Flying, reminders: no}
  - pips: {box: [5, 66, 25, 6], value: "{2}{W}{W}", align: left}
  - pips: {box: [32, 66, 25, 6], value: X F, align: center}
  - text: {box: [5, 79, 20, 4], value: "{{ piece.number }}/{{ piece.total }}", reprint: no}
