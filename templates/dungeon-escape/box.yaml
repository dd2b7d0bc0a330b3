# The lid's top is the cover. Every wall carries the title, so that it shows on any shelf.
include: art/scene
draw:
  - use: {when: piece.side == "top", part: scene, view: [130, 206]}
  - group:
      when: piece.side != "top"
      draw:
        - use:
            part: masonry
            box: ["{{ -piece.bleed }}", "{{ -piece.bleed }}", "{{ piece.width + 2 * piece.bleed }}", "{{ piece.height + 2 * piece.bleed }}"]
            with: {light: "#a8200f", stone: 22, reach: 50%}
        - use: {part: logo, box: [50% - 27, 5, 54, 100% - 8]}
        - use: {part: mask, repeat: [10, "100% - 28"], box: ["{{ item }}", 4, 18, 100% - 8], view: [40, 48]}
