# The inks of whichever deck the row's `deck` names.
include: theme
let:
  hue: "{{ decks[deck].ink }}"
  deep: "{{ decks[deck].deep }}"
  ground: "{{ 'white' if low_ink else hue }}"
  on_ground: "{{ deep if low_ink else decks[deck].lettering }}"
  ornament: "{{ hue if low_ink else decks[deck].ornament }}"
background: "{{ ground }}"
