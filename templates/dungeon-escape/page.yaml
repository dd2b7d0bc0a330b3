# Behind the rule book's text: old paper under a strip of wall.
include: theme
background: "{{ 'white' if low_ink else '#f3eee0' }}"
margin: [16, 10, 14, 10]
styles:
  body: {font: Alegreya Sans, size: 10.3, line_height: 1.19, color: "{{ ink }}"}
  h1: {font: Black Ops One, weight: regular, case: upper, size: 18, color: "{{ blood }}"}
  h2: {font: Barlow Condensed, weight: bold, case: upper, size: 13, tracking: 0.06, stroke: "{{ blood }}"}
  quote: {size: 9.5, fill: "{{ 'white' if low_ink else '#e4dcc6' }}", stroke: "{{ blood }}"}
  table: {size: 9, fill: "{{ '#f0f0f0' if low_ink else '#d8cfb6' }}", stroke: "#b7ad92"}
  caption: {font: Barlow Condensed, weight: medium, size: 9, color: "#4a423a"}
draw:
  - use: {part: drips, box: [-4, 7.5, 100% + 8, 7], flip: "{{ 'x' if piece.page is even else '' }}"}
  - use: {part: masonry, box: [-4, -4, 100% + 8, 11.7], with: {stone: 10, light: "#d8411c"}}
  - text:
      style: label
      box: [10, 100% - 10, 100% - 20, 5]
      value: "{{ game.title }}  :skull:  {{ piece.page }}"
      color: "{{ ink }}"
      icon_color: "{{ blood }}"
      align: center
