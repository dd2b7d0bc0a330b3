format: 1
title: Two Armies
print: {separate: yes}
components:
  units:
    kind: token
    size: 20
    group_by: side
    rows:
      - {name: Foot, side: red, count: 3}
      - {name: Bow, side: blue, count: 2}
      - {name: Gun, side: red}
  die: {kind: die, optional: yes}
