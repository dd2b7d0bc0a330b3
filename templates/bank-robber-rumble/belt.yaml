# A belt token: the belt, its rank in pips, and the guards that it gets past.
include: [theme, art/belt]
let:
  beaten: "{{ trouble.where(belt=belts.rows | selectattr('rank', 'le', rank) | map(attribute='id') | list) }}"
background: "{{ paint.cream }}"
draw:
  - use: {part: rays, box: [-20, -24, 90.8, 90.8], with: {hue: "{{ mix(cloth, inks.cream, 0.72) }}"}}
  - circle: {when: not low_ink, box: [12.4, 7, 26, 26], fill: "{{ inks.red }}"}
  - use: {part: tied-belt, style: picture, box: [6.4, 2.5, 38, 38], with: {grade: "{{ row }}"}}
  - row:
      box: [4, 4, 42.8, 3]
      gap: 0.7
      draw:
        - circle: {repeat: belts.rows, width: 3, stroke: "{{ ink }}", fill: "{{ ink if item.rank <= rank else 'white' }}"}
  - path: {style: cut, fill: "{{ paint.night }}", d: M-10 38.2L61 35.6V61H-10Z}
  - text: {style: [slab, centred, on-dark], box: [4, 38.2, 42.8, 5.6], size: 13, value: "{{ name }}"}
  - text:
      style: [label, centred]
      box: [3.4, 44, 44, 3.2]
      size: 7.5
      min_size: 7
      color: "{{ ink if low_ink else inks.gold }}"
      value: "Beats {% for guard in beaten %}{{ guard.name.split()[0] }}{{ ' & ' if not loop.last }}{% endfor %} guards"
