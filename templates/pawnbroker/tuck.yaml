# A deck's tuck box wears its card back.
include: emblem
let:
  long: "{{ max(piece.width, piece.height) - 8 }}"
draw:
  - use: {when: "piece.side in ['front', 'back']", part: emblem}
  - text:
      when: piece.side not in ['front', 'back']
      box: ["50% - {{ long / 2 }}", 50% - 4, "{{ long }}", 8]
      rotate: "{{ 90 if piece.height > piece.width else 0 }}"
      value: ":{{ decks[deck].symbol }}: {{ decks[deck].name }}"
      style: display
      size: 14
      color: "{{ on_ground }}"
      icon_color: "{{ ornament }}"
