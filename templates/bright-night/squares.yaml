# A square of each kind, for the board and for every picture of it.
include: [sky, builtin:pips]
parts:
  # `at` is where the square lies in the wind, so that strokes flow on from one to the next.
  square-paint:
    with: {kind: "{{ kinds.dim }}", at: [0, 0], eddies: []}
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

  # Bright squares glow along each side. Every square shows its cost as dots.
  square-marks:
    with: {kind: "{{ kinds.dim }}"}
    draw:
      - rect:
          when: kind.id == "bright"
          repeat: "[[2.2, '#fffbe044'], [1.4, '#fffbe088'], [0.8, '#fffdf0']] if not low_ink else [[1.5, chrome]]"
          let: {wide: "{{ item[0] }}"}
          box: ["{{ wide / 2 }}", "{{ wide / 2 }}", "100% - {{ wide }}", "100% - {{ wide }}"]
          stroke: "{{ item[1] }}"
          stroke_width: "{{ wide }}"
      - rect:
          stroke: "{{ '#6482cc' if kind.id == 'darkest' and not low_ink else night }}"
          stroke_width: 0.45
      - rect:
          box: [1.3, 1.3, "{{ 0.9 + 2 * kind.cost }}", 2.9]
          radius: 1.45
          fill: "{{ 'white' if low_ink else lights[kind.id].ground }}"
      - circle:
          repeat: kind.cost
          box: ["{{ 2 + 2 * item }}", 2, 1.5, 1.5]
          fill: "{{ lights[kind.id].mark }}"

  square:
    with: {kind: "{{ kinds.dim }}", at: [0, 0]}
    draw:
      - use: {part: square-paint, with: {kind: "{{ kind }}", at: "{{ at }}"}}
      - use: {part: square-marks, with: {kind: "{{ kind }}"}}
