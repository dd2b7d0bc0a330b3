background: "{{ colours[kind] }}"
draw:
  - rect: {box: [9pt, 9pt, 162pt, 234pt], fill: white}
  - text: {box: [15pt, 18pt, 126pt, 14pt], value: "{{ name }}", size: 11, weight: bold}
  - circle: {box: [143pt, 13pt, 24pt, 24pt], fill: "{{ colours[kind] }}"}
  - text:
      box: [143pt, 13pt, 24pt, 24pt]
      value: "{{ cost }}"
      size: 14
      weight: bold
      color: white
      align: center
      valign: middle
  - image: {box: [50pt, 48pt, 80pt, 80pt], file: "icons/{{ icon }}.svg"}
  - text: {box: [15pt, 138pt, 150pt, 98pt], value: "{{ text }}", line_height: 1.17}
