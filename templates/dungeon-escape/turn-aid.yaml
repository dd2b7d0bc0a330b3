# The back of every character's card and the monster's: a round at a glance.
include: theme
draw:
  - use: {part: masonry, box: [-4, -4, 78, 50], with: {light: "#c9301c"}}
  - use: {part: logo, box: [12, 7, 100% - 24, 19]}
  - use: {part: scrap, box: [5, 29, 100% - 10, 86]}
  - column:
      box: [8, 33, 100% - 16, 78]
      gap: 1.3
      justify: center
      draw:
        - text: {style: heading, value: Each adventurer}
        - text: {style: prose, min_size: 8, size: 11, value: "**1.** Place a tile, while any remain.\n**2.** Roll and move, **or** attack.\nOn the Exit tile, your roll may **raise the gate** instead."}
        - text: {style: heading, value: Then the monster}
        - text: {style: prose, min_size: 8, size: 11, value: "Roll and move, **and** attack. It arrives after round {{ arrives }} and moves from round {{ wakes }}."}
        - text: {style: heading, value: Rolls}
        - text: {style: prose, min_size: 8, repeat: attributes, size: 10, value: ":{{ item.icon }}: **{{ item.name }}.** {{ item.text }}"}
        - text: {style: prose, min_size: 8, size: 10, value: "A **{{ always_fails }}** always fails. Carry at most **{{ carry }}** items."}
styles:
  heading: {style: stencil, size: 11, color: "{{ blood }}", height: 5.5, valign: bottom}
