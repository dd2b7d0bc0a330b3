# The rule book's first page.
include: poster
draw:
  - group:
      box: [6, 6, 100% - 12, 100% - 12]
      clip: yes
      draw:
        - use: sky
        - use: {box: [50% - 80, 100% - 132, 160, 100], view: [240, 150], part: scene}
        - rect: {box: [0, 100% - 32, 100%, 32], fill: "{{ mix('white', '#39463f', wash) }}"}
        - rect: {box: [0, 100% - 15, 100%, 15], fill: "{{ night }}"}
        - use: {box: [0, 100% - 55, 100%, 38.5], view: [240, 80], part: pledges}
  - use: {box: [4.8, 4.8, 100% - 9.6, 100% - 9.6], part: border, with: {edge: "{{ gilt }}", step: 2.2}}
  - use: {box: [10, 20, 107, 28], view: [200, 52], part: masthead}
  - text: {box: [15, 100% - 19, 100% - 30, 9], value: The Rules of the Trade, style: label, size: 14, color: "{{ light }}"}
