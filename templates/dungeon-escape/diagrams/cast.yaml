# The five standees, to one scale.
background: none
draw:
  - group:
      view: [200, 90]
      draw:
        - piece: {of: monster_standee, box: [80, 0, 40, 90]}
        - piece:
            repeat: characters
            of: standees
            id: "{{ item.id }}"
            box: ["{{ [16, 48, 128, 160][loop.index0 % 4] }}", 36, 24, 54]
