# One tuck box for both decks. The logo lies below where a manufacturer cuts a notch or a crease.
include: poster
let:
  is_face: "{{ piece.side in ['front', 'back'] }}"
  is_spine: "{{ piece.side in ['left', 'right'] }}"
  long: "{{ max(piece.width, piece.height) - 8 }}"
background: "{{ paint.night if not is_face else 'white' if low_ink else inks.orange }}"
draw:
  - use: {when: is_face, part: getaway, style: picture, box: [0, 100% - 66, 100%, 66]}
  - use: {when: is_face, part: logo, box: [50% - 25, 11, 50, 33], view: [100, 66]}
  - group:
      when: not is_face
      box: ["50% - {{ long / 2 }}", 50% - 8, "{{ long }}", 16]
      rotate: "{{ 90 if is_spine else 0 }}"
      draw:
        - polygon: {style: cut, fill: "{{ paint.red if is_spine else paint.teal }}", points: [[1.5, 1.5], [100%, 0], [100% - 1.5, 100% - 1.5], [0, 100%]]}
        - text:
            style: [slab, centred, on-dark]
            box: [3.5, 2, 100% - 7, 12]
            rotate: -1
            size: 18
            min_size: 10
            wrap: no
            value: "{{ game.title if is_spine else 'Score & Trouble' }}"
