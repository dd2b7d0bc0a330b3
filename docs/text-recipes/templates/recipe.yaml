styles:
  trigger: {features: [smcp], weight: bold, color: darkred}
  new: {highlight: gold}
  old: {strike: yes}
  sup: {size: 70%, raise: 0.35}
draw:
  - use: {part: "{{ id }}", box: [4, 4, 48, 30]}
  - text: {box: [4, 35.5, 48, 5], value: "{{ name }}", size: 10, weight: bold, align: center}
parts:
  styled-words:
    - text:
        value: "[On entry]{trigger}: draw [two]{old} [three]{new} cards, and put the 3[rd]{sup} in the [blue]{blue} pile."
        size: 13
  round-a-badge:
    - icon: {box: [0, 0, 12, 12], name: shield-sun, color: darkred}
    - text:
        value: "At the start of each night, if you hold the lantern, choose one of these:\n- Guard a neighbour until dawn.\n- Draw a card, and then discard a card at random."
        size: 10
        avoid: [0, 0, 12, 12]
        lists: yes
        paragraph_gap: 0.4
  a-narrow-column:
    - text:
        box: [6, 0, 36, 30]
        value: 'Whenever a creature of an opponent is "marked", you may reveal the top card of your deck. If it is equipment, attach it to a defender of yours; otherwise, discard it at the beginning of your next turn.'
        size: 8.5
        align: justify
        hyphenate: yes
        quotes: curly
  cost-and-code:
    - pips: {box: [0, 0, 24, 30], value: wood wood stone, size: 7}
    - qr: {box: [26, 4, 22, 22], value: "https://example.org/cards/{{ id }}"}
  a-score-pad:
    - table: {header: [Round, Ann, Bo, Cy], each: "range(1, 5)", cells: ["{{ item }}", "", "", ""], columns: [12, 12, 12, 12], lines: grid}
