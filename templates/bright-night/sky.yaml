# The things in the sky. A brush mark is a dash, so one dashed line paints a whole run of them.
include: theme
styles:
  dabs:
    cap: round
    stroke: "{{ colours[item % (colours | length)] }}"
    stroke_width: "{{ thick * line }}"
    dash:
      - "{{ thick * (2 + 4 * noise(item, 1)) }}"
      - "{{ thick * 1.7 }}"
      - "{{ thick * (3 + 5 * noise(item, 2)) }}"
      - "{{ thick * (1.4 + 2 * noise(item, 3)) }}"

parts:
  # Deep blue brushwork for lettering to lie on.
  darkness:
    - rect: {fill: "{{ ground }}", bleed: yes}
    - strokes:
        when: not low_ink
        bleed: yes
        colors: "{{ paints.deep }}"
        length: 7
        stroke_width: 0.9
        density: 0.6
        wave: 0.7
        wavelength: 60

  # Rings of strokes, from the edge of the box in to `hole`.
  halo:
    with: {rings: 5, hole: 0.35, colours: "{{ paints.glow }}"}
    draw:
      - circle:
          repeat: rings
          let:
            pitch: "{{ parent.width / 2 * (1 - hole) / rings }}"
            thick: "{{ pitch * 0.72 }}"
            inset: "{{ pitch * (rings - item - 0.5) }}"
          box: ["{{ inset }}", "{{ inset }}", "100% - {{ 2 * inset }}", "100% - {{ 2 * inset }}"]
          rotate: "{{ item * 67 }}"
          style: dabs

  shine:
    - circle:
        when: not low_ink
        scale: 1.3
        fill: {radial: ["#fff3b0", ["#e9e6a8cc", 35%], ["#8fb9e866", 70%], "#8fb9e800"]}

  far-star:
    - use: shine
    - use: {part: halo, with: {hole: 0.22}}
    - circle: {scale: 0.2, fill: "{{ chrome }}", stroke: "{{ amber }}", stroke_width: 1.2}

  moon:
    - use: shine
    - circle: {when: not low_ink, scale: 0.72, fill: "#f9e27a"}
    - use: {part: halo, with: {rings: 7, hole: 0.42}}
    - use: {part: crescent, scale: 0.52}

  crescent:
    - path:
        view: [20, 20]
        d: M13 1A9.4 9.4 0 1 0 19 13.500A7.4 7.4 0 0 1 13 1Z
        fill: {linear: ["{{ chrome }}", "{{ amber }}"], angle: 200}
        stroke: "#b96a08"
        stroke_width: 0.5
        join: round
    - path:
        view: [20, 20]
        d: M7 3.500C2 7 2.5 13 6 15.500M6.5 8C6 12.5 9 16.5 14 16M9 17.500l2 .3
        stroke: "{{ cream }}"
        stroke_width: 0.7
        cap: round

  # The great wind: lanes of strokes that sweep in from the left and coil up. Use a view of 100.
  curl:
    with: {colours: "{{ paints.wind }}", thick: 1.25}
    draw:
      - path:
          repeat: 11
          let: {r: "{{ 48 - item * 1.6 }}"}
          d: >-
            M-130 {{ 40 - r * 0.5 }} C-90 {{ 10 - r * 0.5 }} -70 {{ 78 - r * 0.7 }} -30 {{ 74 - r * 0.8 }}
            S{{ 50 - r * 0.9 }} {{ 50 - r }} 50 {{ 50 - r }}
            a{{ r }} {{ r }} 0 0 1 {{ r }} {{ r }}
            a{{ r - 9 }} {{ r - 9 }} 0 0 1 {{ 9 - r }} {{ r - 9 }}
            a{{ r - 15 }} {{ r - 15 }} 0 0 1 {{ 15 - r }} {{ 15 - r }}
            a{{ r - 25 }} {{ r - 25 }} 0 0 1 {{ r - 25 }} {{ 25 - r }}
            a{{ r - 30 }} {{ r - 30 }} 0 0 1 {{ r - 30 }} {{ r - 30 }}
          style: dabs
