# A die's face: pips on a cube that counts to six, and otherwise the face as text.
include: builtin:pips
let:
  has_pips: "{{ piece.corners == 4 and piece.face in [1, 2, 3, 4, 5, 6] }}"
draw:
  - use:
      when: has_pips
      part: pips
      with: {pips: "{{ piece.face }}"}
  - text:
      when: not has_pips
      # The middle of a triangle is low in its box.
      box: "{{ ['25%', '45%', '50%', '45%'] if piece.corners == 3 else ['16%', '18%', '68%', '68%'] }}"
      value: "{{ piece.face.name | default(piece.face) }}{{ '.' if piece.face in [6, 9] }}"
      size: "{{ piece.height * (0.9 if piece.corners == 3 else 1.3) }}"
      min_size: 3
      weight: bold
      align: center
      valign: middle
