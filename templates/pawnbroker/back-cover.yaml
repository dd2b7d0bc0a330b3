# The rule book's last page: what we decided, and whose game it is.
include: poster
styles:
  heading: {style: display, size: 16, color: "{{ decks.goods.ink }}"}
  copy: {size: 9.5, min_size: 8.5, features: [lnum], color: "{{ black }}"}
draw:
  - use: {box: [13.5, 7, 100, 56], part: fan}
  - use: {box: [6, 65, 100% - 12, 100% - 71], part: border, with: {ground: "{{ pale }}", edge: "{{ bronze }}", step: 1.8}}
  - column:
      box: [13, 71, 100% - 26, 100% - 83]
      gap: 1.5
      justify: between
      draw:
        - text: {value: Our Choices, style: heading}
        - text: {value: "The designer left these things open, and you may settle them differently.", style: copy, italic: yes, align: center}
        - row:
            repeat:
              - "Interest is reckoned on the value, and is {{ capone_factor }} times as much on Al Capone’s goods. DEFAULT pays nothing."
              - "All secured goods are worth ${{ secured_value | thousands }}. They can be traded and sold like others of their type."
              - "In a {{ decks.dispose.name }} auction the seller keeps the bid. Bids rise by ${{ least_bid }} or more, and the buyer pays no advance."
              - A trade or a sale is of one card, and a trade can’t be refused.
              - A police card fines only the player who drew it, and only once.
              - The bank never fails. If it runs short of notes, it writes IOUs, which count as cash. If the green deck is empty, draw nothing.
              - The notes’ values, the other types of goods, the mix of each deck, the order of the squares, who begins the last turns, and how ties are settled.
            gap: 2
            align: start
            draw:
              - icon: {name: rhombus-medium, width: 3.6, color: "{{ bronze }}"}
              - text: {value: "{{ item }}", style: copy, grow: 1}
        - use: {height: 1.6, part: divider, with: {colour: "{{ bronze }}"}}
        - text: {value: Credit, style: heading}
        - text:
            value: >-
              Pawnbroker is another person’s design. Its description does not name the designer, and
              marks PAWNBROKER as a trade mark. The names of its items and special rules are the designer’s.
              Punchboard’s licence covers this edition’s code, wording and art, not the design.
            style: copy
            align: center
