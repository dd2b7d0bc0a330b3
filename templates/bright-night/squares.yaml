# A square of each kind, for the board and for every picture of it.
include: [sky, builtin:pips]
parts:
  # `at` is where the square lies in the wind, so that strokes flow on from one to the next.
  square-paint:
    draw:
      - rect: {fill: "{{ lights[kind.id].ground }}"}
      - strokes:
          seed: "{{ at }}"
          offset: "{{ at }}"
          swirls: "{{ eddies }}"
          colors: "{{ lights[kind.id].strokes }}"
          length: 6.5
          stroke_width: "{{ 0.8 * line if low_ink else 1.05 }}"
          density: "{{ 0.045 * kind.cost if low_ink else 0.8 }}"
          angle: 82
          wave: 0.5
          wavelength: 130

  # Bright squares glow along each side.
  square-sides:
    draw:
      - rect:
          when: kind.id == "bright"
          repeat: "[[2.4, '#ffe68030'], [1.5, '#ffe68060'], [0.75, '#ffdf5e']] if not low_ink else [[1.3, chrome]]"
          let: {wide: "{{ item[0] }}"}
          box: ["{{ wide / 2 }}", "{{ wide / 2 }}", "100% - {{ wide }}", "100% - {{ wide }}"]
          stroke: "{{ item[1] }}"
          stroke_width: "{{ wide }}"
      - rect:
          stroke: "{{ '#4d6bb8' if kind.id == 'darkest' and not low_ink else night }}"
          stroke_width: 0.3

  # The cost, as dots tucked so far into the corner that a star on the square leaves them in view.
  square-dots:
    draw:
      - path:
          d: "{{ 'M.2 .2H4.4A4.2 4.2 0 0 1 .2 4.4Z' if kind.cost == 1 else 'M.2 .2H5.9A5.7 5.7 0 0 1 .2 5.9Z' }}"
          fill: "{{ 'white' if low_ink else '#ffdf5e' if kind.id == 'bright' else lights[kind.id].ground }}"
      - circle:
          repeat: "[[1.2, 1.2]] if kind.cost == 1 else [[3.1, 1], [1, 3.1], [1, 1], [3.1, 3.1]][:kind.cost]"
          box: "{{ item + [1.6, 1.6] }}"
          fill: "{{ lights[kind.id].mark }}"

  square:
    with: {kind: "{{ kinds.dim }}", at: [0, 0], eddies: []}
    draw:
      - use: square-paint
      - use: {when: kind.id == "bright", part: far-star, scale: 0.9}
      - use: square-sides
      - use: square-dots
