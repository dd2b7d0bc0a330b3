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
                length: "{{ 7.5 * unit }}"
                stroke_width: "{{ 1.05 * unit * line }}"
                density: "{{ 0.85 * brush * line }}"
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
                with: {thick: 2, tail: no}
                rotate: 165
                box: ["{{ w * coil[0] + 31 * unit }}", "{{ h * coil[1] - 9 * unit }}", "{{ 30 * unit }}", "{{ 30 * unit }}"]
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

  # The glow on the skyline and two ranges of hills.
  land:
    - use: {part: ridge, with: {rise: -13, lanes: 4, colours: "{{ paints.breeze }}"}}
    - use: {part: ridge, with: {rise: -9, lanes: 8, colours: "{{ paints.glow }}"}}
    - use: {part: ridge, with: {rise: 0, lanes: 44, colours: "{{ paints.hills }}", earth: "#24459a"}}
    - use:
        part: ridge
        flip: x
        with: {rise: 19, lanes: 26, colours: "{{ paints.deep + ['#24506a'] }}", earth: "#12245c"}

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
