# A turn at a glance.
include: theme
background: "{{ night }}"
parts:
  # Each deck's symbol, name and summary, down the box.
  squares-key:
    - grid:
        each: decks
        columns: 1
        gap: 1
        draw:
          - circle: {box: [0, 50% - 4.5, 9, 9], fill: "{{ 'white' if low_ink else item.ink }}", stroke: "{{ item.ink }}"}
          - icon: {box: [1.6, 50% - 2.9, 5.8, 5.8], name: "{{ item.symbol }}", color: "{{ item.deep if low_ink else item.lettering }}"}
          - column:
              box: [11, 0, 100% - 11, 100%]
              justify: center
              draw:
                - text: {value: "{{ item.name }}", style: display, size: 9.5, align: left, color: "{{ item.deep }}"}
                - text: {value: "{{ item.summary }}", size: 8, line_height: 1.05, color: "{{ black }}"}
draw:
  - use: {box: [3.4, 3.4, 100% - 6.8, 100% - 6.8], part: border, with: {ground: "{{ cream }}", edge: "{{ bronze }}", step: 1.3}}
  - text: {box: [8, 7, 47.5, 6], value: Roll · Move · Draw, style: display, size: 12}
  - use: {box: [12, 13.3, 39.5, 1.4], part: divider, with: {colour: "{{ bronze }}"}}
  - use: {box: [7, 16.5, 50, 52], part: squares-key}
  - text:
      box: [7, 70, 49.5, 12]
      value: |-
        A pip of fine: **${{ fines.letter | thousands }}**, or **${{ fines.capone | thousands }}** for Capone.
        At closing time, only cash counts.
      style: aside
