# The cover picture, in parts that suit both the square box and the tall rule book.
include: street
let:
  tagline: Lend on anything. Ask no questions.
background: "{{ night }}"
parts:
  sky:
    - rect: {when: not low_ink, fill: {radial: [["#f6dd8e", 36%], ["#6fa98a", 62%], "{{ night }}"], center: [50%, 62%], radius: 72%}}
    - use: {part: rays, with: {colour: "#ffffff1c", number: 40, down: 0.62}}

  # Drawn 240 by 150, with the shop in the middle.
  scene:
    - use: {when: not low_ink, repeat: [-305, 185], box: ["{{ item }}", -4, 470, 137], part: skyline}
    - rect: {box: [0, 132, 240, 30], fill: "{{ mix('white', '#39463f', wash) }}"}
    - polygon:
        when: not low_ink
        repeat: [[[62, 0], [104, 0], [96, 18], [30, 18]], [[136, 0], [178, 0], [210, 18], [144, 18]]]
        box: [0, 132, 240, 18]
        points: "{{ item }}"
        fill: {linear: ["#efc45cbb", "#efc45c11"]}
    - use: {box: [45, 8, 150, 125], view: [120, 100], part: building}
    - use: {repeat: [27, 197], box: ["{{ item }}", 68, 16, 70], part: lamp}
    - use:
        repeat: [[dandy, 103, 92], [flapper, 119, 93]]
        box: ["{{ item[1] }}", "{{ item[2] }}", 19, 47.5]
        part: passer-by
        with: {who: "{{ item[0] }}"}

  # Pledges heaped on a counter in the foreground, drawn 240 by 80.
  pledges:
    - rect: {when: not low_ink, box: [0, 70, 240, 12], fill: {linear: ["#5c3018", "#b5703f"]}}
    - path: {d: M0 70H240M0 82H240, stroke: "{{ black }}", stroke_width: 0.6}
    - rect: {box: [0, 82, 240, 1.6], fill: "{{ gilt }}"}
    - use:
        repeat: [[gramophones, -6, 8, 90], [instruments, 160, 14, 84], [bone-china, -1, 45, 47],
                 [jewellery, 192, 44, 48], [timepieces, 58, 49, 42], [silverware, 137, 43, 50]]
        box: ["{{ item[1] }}", "{{ item[2] }}", "{{ item[3] }}", "{{ item[3] * 0.75 }}"]
        part: picture
        with: {file: "{{ item[0] }}", tint: "{{ displayed[item[0]] }}"}

  # Drawn 200 by 52.
  masthead:
    - use: {box: [0, 0, 200, 40], part: border, with: {ground: "{{ night }}", edge: "{{ gilt }}", step: 3}}
    - guilloche: {when: not low_ink, box: [7, 5, 186, 30], shape: band, petals: 9, lines: 12, color: "#2f6656", stroke_width: 0.2}
    - text: {box: [10, 6, 180, 26], value: "{{ game.title }}", style: display, weight: black, size: 75, color: "{{ gilt }}", stroke: "{{ night }}", stroke_width: 1.4}
    - use: {box: [32, 36, 136, 13], part: stepped, with: {ground: "{{ mix('white', decks.interest.ink, wash) }}", edge: "{{ gilt }}", step: 1.2, weight: 0.6}}
    - text: {box: [37, 37.5, 126, 10], value: "{{ tagline }}", style: aside, size: 17, color: "{{ light }}"}

  # A hand of real cards, drawn 100 by 56.
  fan:
    - piece:
        repeat: [[interest, rate-60], [police, capone], [dispose, pledge-4000], [goods, art-f]]
        of: "{{ item[0] }}"
        id: "{{ item[1] }}"
        box: ["{{ 7 + 18 * loop.index0 }}", "{{ 7 if loop.first or loop.last else 3 }}", 32, 44.8]
        rotate: "{{ 10 * loop.index0 - 15 }}"
        radius: 1.5
        stroke: "{{ gilt }}"
