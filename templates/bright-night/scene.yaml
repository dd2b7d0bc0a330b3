# The night over the village, for covers. It fills a box of any shape.
include: sky
parts:
  scene:
    # Sizes are in `unit`s. Positions are shares of the box: [across, down, size] for each star.
    with:
      unit: 1
      horizon: 0.7
      coil: [0.5, 0.4]
      moon_at: [0.87, 0.17]
      far_stars: []
    draw:
      - group:
          let:
            w: "{{ parent.width }}"
            h: "{{ parent.height }}"
            moon_box: "{{ [w * moon_at[0] - 21 * unit, h * moon_at[1] - 21 * unit, 42 * unit, 42 * unit] }}"
          draw:
            - rect:
                when: not low_ink
                bleed: yes
                fill: {linear: ["#12286e", ["{{ ultramarine }}", 35%], ["#4a7bcb", 70%]]}
            - strokes:
                bleed: yes
                colors: "{{ paints.sky }}"
                length: "{{ 6.5 * unit }}"
                stroke_width: "{{ 0.85 * unit * line }}"
                density: "{{ 1.1 * brush * line }}"
                wave: 0.5
                wavelength: "{{ 110 * unit }}"
                swirls:
                  - ["{{ w * coil[0] + 4 * unit }}", "{{ h * coil[1] }}", "{{ 36 * unit }}"]
                  - ["{{ w * moon_at[0] }}", "{{ h * moon_at[1] }}", "{{ 28 * unit }}"]
            - use:
                part: curl
                view: [100, 100]
                box: ["{{ w * coil[0] - 32 * unit }}", "{{ h * coil[1] - 32 * unit }}", "{{ 64 * unit }}", "{{ 64 * unit }}"]
            - use:
                part: curl
                view: [100, 100]
                with: {thick: 1.7}
                rotate: 172
                box: ["{{ w * coil[0] + 27 * unit }}", "{{ h * coil[1] - 5 * unit }}", "{{ 34 * unit }}", "{{ 34 * unit }}"]
            - use: {part: moon, view: [40, 40], box: "{{ moon_box }}"}
            - use:
                repeat: far_stars
                let: {size: "{{ item[2] * unit }}"}
                part: far-star
                view: [20, 20]
                rotate: "{{ loop.index * 50 }}"
                box: ["{{ w * item[0] - size / 2 }}", "{{ h * item[1] - size / 2 }}", "{{ size }}", "{{ size }}"]
            - use:
                part: land
                view: [210, 50]
                box: ["{{ w / 2 - 105 * unit }}", "{{ h * horizon }}", "{{ 210 * unit }}", "{{ 50 * unit }}"]
            - image:
                file: art/village.svg
                color: "{{ walls }}"
                box: ["{{ w * 0.6 - 55 * unit }}", "{{ h * horizon - 6 * unit }}", "{{ 110 * unit }}", "{{ 44 * unit }}"]

  # The glow on the skyline and two ranges of hills. They run well past the view, into any bleed.
  land:
    - use: {part: ridge, with: {rise: -11, lanes: 8, colours: "{{ paints.glow }}", earth: none}}
    - use: {part: ridge, with: {rise: 0, lanes: 12, colours: "{{ paints.hills }}", earth: "#24459a"}}
    - use:
        part: ridge
        flip: x
        with: {rise: 19, lanes: 26, colours: "{{ paints.deep + ['#24506a'] }}", earth: "#12245c"}

  ridge:
    with: {rise: 0, lanes: 8, colours: [], earth: none, thick: 0.9}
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
                repeat: "range(0, lanes, 3 if low_ink else 1)"
                d: "M{{ 3 * noise(item) - 42 }} {{ rise + 17.5 + item * 1.4 }}{{ skyline }}"
                style: dabs

  cypress:
    - image: {file: art/cypress.svg, color: "{{ foliage }}", fit: stretch}

  # A dark field across the foot of a cover, for the title.
  foreground:
    - group:
        let: {brow: "M-30 4C10 -2 30 9 {{ parent.width * 0.45 }} 6S{{ parent.width * 0.8 }} -2 {{ parent.width + 30 }} 4"}
        draw:
          - use:
              part: darkness
              clip: {d: "{{ brow }}v{{ parent.height + 30 }}H-30Z"}
          - path:
              repeat: 3
              let: {colours: ["#3d7058", "#24506a", "#1b3580"], thick: 0.8}
              box: [0, "{{ item * 1.3 }}", 100%, 100%]
              d: "{{ brow }}"
              style: dabs
