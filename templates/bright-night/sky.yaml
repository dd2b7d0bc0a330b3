# The things in the sky. A brush mark is a dash, so one dashed line paints a whole run of them.
include: theme
styles:
  dabs:
    cap: round
    stroke: "{{ colours[item % (colours | length)] }}"
    stroke_width: "{{ thick * line }}"
    dash:
      - "{{ thick * (3 + 6 * noise(item, 1)) }}"
      - "{{ thick * 1.7 }}"
      - "{{ thick * (2 + 7 * noise(item, 2)) }}"
      - "{{ thick * (1.4 + 2 * noise(item, 3)) }}"

parts:
  # Deep blue brushwork for lettering to lie on.
  darkness:
    - rect: {fill: "{{ ground }}", bleed: yes}
    - strokes:
        when: not low_ink
        bleed: yes
        colors: "{{ paints.deep }}"
        length: 10
        stroke_width: 1.25
        density: 0.45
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
            thick: "{{ pitch * 0.8 }}"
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
  # The outer and inner lanes take the `fringe` colours, so that it melts into the sky.
  curl:
    with:
      core: "{{ paints.wind }}"
      fringe: "{{ paints.breeze }}"
      thick: 1.35
      tail: yes
    draw:
      - path:
          repeat: "range(0, 16, 2 if low_ink else 1)"
          let:
            r: "{{ 52 - item * 1.35 }}"
            tip: "{{ 10 + 11 * item }}"       # inner lanes turn further, to make a point
            colours: "{{ core if 3 <= item <= 11 else fringe }}"
          d: >-
            {% if tail %}M-130 {{ 70 - r }} C-90 {{ 42 - r }} -70 {{ 92 - r }} -30 {{ 82 - r }}
            S{{ 38 - r / 2 }} {{ 50 - r }} 50 {{ 50 - r }}
            {% else %}M{{ -12 - 12 * noise(item) }} {{ 72 - r * 0.8 }} Q15 {{ 50 - r }} 50 {{ 50 - r }}{% endif %}
            a{{ r }} {{ r }} 0 0 1 {{ r }} {{ r }}
            a{{ r - 9 }} {{ r - 9 }} 0 0 1 {{ 9 - r }} {{ r - 9 }}
            a{{ r - 15 }} {{ r - 15 }} 0 0 1 {{ 15 - r }} {{ 15 - r }}
            a{{ r - 25 }} {{ r - 25 }} 0 0 1 {{ r - 25 }} {{ 25 - r }}
            a{{ r - 30 }} {{ r - 30 }} 0 0 1 {{ (r - 30) * sin(tip) }} {{ (r - 30) * (1 - cos(tip)) }}
          style: dabs

  # Lanes of strokes along the skyline, over `earth`. It is 210 wide, and runs on into any bleed.
  ridge:
    with: {rise: 0, lanes: 8, colours: [], earth: none, thick: 1.05}
    draw:
      - group:
          let: {skyline: "c30-8 45 2 70 0s30-7 50-5 25 4 42-2 22-12 36-10 20 2 34-4 30 0 58 2"}
          draw:
            - path:
                when: earth != "none"
                d: "M-40 {{ rise + 16 }}{{ skyline }}V120H-40Z"
                fill: "{{ 'white' if low_ink else earth }}"
                stroke: "{{ night }}"
                stroke_width: "{{ 0.9 * line }}"
            - path:
                repeat: "range(0, lanes, 2 if low_ink else 1)"
                d: "M{{ 5 * noise(item) - 43 }} {{ rise + 17.5 + item * 1.15 }}{{ skyline }}"
                style: dabs
