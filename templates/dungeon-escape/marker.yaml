# A marker for a tracker, pale so that it stands out there.
include: theme
background: "{{ mix(torch, 'white', wash) }}"
draw:
  - icon: {box: [20%, 20%, 60%, 60%], name: "{{ icon }}", color: "{{ blood if id == 'hp' else ink }}"}
