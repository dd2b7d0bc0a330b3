# One note of each value, spread out.
include: theme
background: "{{ pale }}"
draw:
  - piece:
      repeat: money
      of: money
      id: "{{ item.id }}"
      box: ["{{ 1 + loop.index0 * 62 / (loop.length - 1) }}", 2, 36, 20.6]
      rotate: -5
