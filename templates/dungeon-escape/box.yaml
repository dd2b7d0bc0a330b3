# The lid's top is the cover. Every wall carries the title, so that it shows on any shelf.
include: art/scene
let:
  wall_scale: "{{ min(piece.height / 28, piece.width / 130) }}"   # a manufacturer's box may be deeper
draw:
  - use: {when: piece.side == "top", part: scene, view: [130, 206]}
  - group:
      when: piece.side != "top"
      draw:
        - use:
            part: masonry
            box: ["{{ -piece.bleed }}", "{{ -piece.bleed }}", "{{ piece.width + 2 * piece.bleed }}", "{{ piece.height + 2 * piece.bleed }}"]
            with: {light: "#a8200f", stone: 22, reach: 50%}
        - use: {part: spine, view: ["{{ piece.width / wall_scale }}", "{{ piece.height / wall_scale }}"]}
parts:
  spine:
    - use: {part: logo, box: [50% - 27, 50% - 9, 54, 20]}
    - use: {part: mask, repeat: [10, "100% - 28"], box: ["{{ item }}", 50% - 10, 18, 20], view: [40, 48]}
