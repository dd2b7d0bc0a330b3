# The bank and the Courthouse, each with its track.
include: [art/crooks, art/safeguards]
parts:
  bank-hall:
    - use: {part: hall, with: {sign: Town Bank, gable: 30}}
    - use: {part: vault-door, style: picture, box: [50% - 36, 64, 72, 72]}
    - use: {part: guard-dog, style: picture, box: [13, 32, 19, 19]}
    - use: {part: alarm, style: picture, box: [100% - 32, 32, 18, 18]}
    - use: {part: sack, style: picture, repeat: [[37, 17], [26, 13]], box: ["100% - {{ item[0] }}", "100% - {{ item[1] + 1 }}", "{{ item[1] }}", "{{ item[1] }}"]}
    - use: {part: loop, box: [50% - 68.5, 31.5, 137, 137], with: {route: bank, first: 225}}
  court-hall:
    - use: {part: hall, with: {sign: Courthouse, gable: 27}}
    - use: {part: scales, style: picture, box: [50% - 18, 60, 36, 36]}
    - use: {part: loop, box: [50% - 50, 29, 100, 100], with: {route: court, first: 270}}
    - use: {part: truce, box: [50% - 3.5, 5.5, 7, 7]}
  loop:
    with: {route: "", first: 0}
    draw:
      - around:
          each: spaces.where(track=route)
          as: space
          from: "{{ first }}"
          size: 27
          draw: [use: {part: inner-space, view: [28, 28]}]
      - links: {style: arrow, each: spaces.where(track=route), closed: yes, gap: 13.4}
  # A public building, cut open to show the track on its floor.
  hall:
    with: {sign: "", gable: 30}
    draw:
      - rect: {style: sand, stroke_width: 0.8, box: [4, "{{ gable }}", 100% - 8, "100% - {{ gable }}"]}
      - group:
          box: [4, "{{ gable }}", 100% - 8, "100% - {{ gable }}"]
          clip: yes
          draw: [use: {part: rays, box: [-30%, -30%, 160%, 160%], with: {hue: "{{ mix(inks.sand, inks.cream, 0.5) }}", spokes: 20}}]
      - group:
          repeat: [2, 100% - 12]
          box: ["{{ item }}", "{{ gable }}", 10, "100% - {{ gable }}"]
          draw:
            - rect: {style: white, stroke_width: 0.7, box: [1, 0, 8, 100%]}
            - rect: {style: line, stroke_width: 0.3, box: [3.6, 0, 2.8, 100%]}
            - rect: {style: cream, stroke_width: 0.7, repeat: [0, 100% - 5], box: [-0.5, "{{ item }}", 11, 5], radius: 1}
      - polygon: {style: cream, stroke_width: 0.8, points: [[0, "{{ gable }}"], [0, "{{ gable - 6 }}"], [50%, 0], [100%, "{{ gable - 6 }}"], [100%, "{{ gable }}"]]}
      - line: {style: line, stroke_width: 0.4, points: [[4, "{{ gable - 4 }}"], [50%, 3], [100% - 4, "{{ gable - 4 }}"]]}
      - text: {style: [slab, centred], box: [22%, "{{ gable - 14 }}", 56%, 13], size: "{{ gable - 3 }}", min_size: 18, wrap: no, case: upper, value: "{{ sign }}"}
styles:
  arrow: {arrow: end, arrow_size: 5, stroke: "{{ ink }}", stroke_width: 1.8}
