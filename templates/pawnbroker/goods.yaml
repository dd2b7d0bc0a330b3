# A pawn ticket: type, value, advance, interest at every rate, and the mark.
include: ticket
let:
  is_capone: "{{ mark == 'capone' }}"
  stamp: "{{ decks.interest.ink if is_capone else deep if secured else decks.police.ink }}"
draw:
  - use:
      part: stub
      with:
        sign: "{{ ':lock:' if secured else ':hat-fedora:' if is_capone else police[mark].name }}"
        words: "${{ value | thousands }} · {{ name }}"
  - text: {box: [15, 6, 42, 6.5], value: "{{ name }}", style: display, size: 13.5, color: "{{ deep }}"}
  - use: {box: [15, 13, 42, 31], part: alcove, with: {edge: "{{ stamp if is_capone else '#b98a1c' if value > 2000 else hue }}"}}
  - use: {box: [16, 13.6, 40, 29.6], part: picture, with: {file: "{{ picture }}", tint: "{{ tint }}"}}
  # The shop's tag, tied on with string.
  - path: {d: M43.5 13Q44 17.5 47.2 16.2, stroke: "{{ black }}", stroke_width: 0.2}
  - group:
      box: [45.6, 15, 12.6, 5]
      rotate: 16
      draw:
        - path: {d: M0 1.3 1.4 0H12.6V5H1.4L0 3.7Z, fill: "{{ pale }}", stroke: "{{ black }}", stroke_width: 0.2}
        - circle: {box: [0.8, 1.9, 1.2, 1.2], stroke: "{{ bronze }}"}
        - text: {box: [2.3, 0.5, 10, 4], value: "№{{ 1000 + floor(9000 * noise(id)) }}", style: figure, size: 7.5, color: "{{ deep }}"}
  - text: {box: [14, 44.5, 44, 3.8], value: "{{ story }}", style: aside}

  - text: {box: [15.5, 49.5, 13, 6], value: Value, style: label, align: left}
  - text: {box: [28, 48.3, 28.5, 7.6], value: "${{ value | thousands }}", style: figure, size: 18, align: right}
  - text: {box: [15.5, 55.8, 17, 4.6], value: Advance, style: label, align: left}
  - text: {box: [33, 55.8, 23.5, 4.6], value: "${{ advance | thousands }}", style: figure, size: 11, align: right}

  - rect: {box: [15, 61, 42, 3.8], fill: "{{ stamp if is_capone and not low_ink else ground }}", stroke: "{{ hue }}", stroke_width: 0.15}
  - text:
      box: [15, 61, 42, 3.8]
      value: "{{ 'High interest' if is_capone else 'Interest' }}"
      style: label
      color: "{{ on_ground }}"
  - table:
      repeat: interest.rows | selectattr("rate") | batch(3)
      box: ["{{ 15 + 21 * loop.index0 }}", 64.8, 21, 12.3]
      each: item
      cells: ["{{ item.name }}", "**${{ (principal * item.rate / 100) | thousands }}**"]
      align: [left, right]
      font: Alegreya Sans
      features: [lnum, tnum]
      size: 9
      min_size: 8
      color: "{{ black }}"
      padding: [0, 1.5]
      stripe: "{{ mix(cream, hue, 0.12 * wash) }}"
  - path: {box: [15, 64.8, 42, 12.3], d: M0 0V12.3H42V0M21 0V12.3, stroke: "{{ hue }}", stroke_width: 0.15}

  - use: {box: [17, 79.9, 38, 1.4], part: divider, with: {colour: "{{ stamp }}"}}
  - rect: {box: [22.5, 78, 27, 5.2], radius: 2.6, fill: "{{ pale }}", stroke: "{{ stamp }}", stroke_width: 0.35}
  - text:
      box: [23.5, 78, 25, 5.2]
      value: "{{ 'Secured' if secured else police[mark].name if is_capone else '( ' ~ police[mark].name ~ ' )' }}"
      style: display
      size: 10
      color: "{{ stamp }}"
