include: scene
background: "{{ ground }}"
draw:
  - use: darkness
