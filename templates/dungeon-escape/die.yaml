# Old bone with blood-red pips. The roll that always fails is a skull.
include: [art/paints, "builtin:pips"]
background: "{{ paper }}"
draw:
  - rect: {when: not low_ink, fill: {radial: [["#6b563000", 55%], "#6b563070"], radius: 72%}}
  - use: {when: piece.face != always_fails, part: pips, with: {pips: "{{ piece.face }}", color: "{{ blood }}"}}
  - icon: {when: piece.face == always_fails, box: [20%, 20%, 60%, 60%], name: skull, color: "{{ ink }}"}
