# Every name, count and number here is fixed by the designer. The wording is ours.
# `rolls` and `boosts` name an attribute; `range` and `spread` are in spaces.
- name: Knife
  kind: melee
  rolls: hit
  damage: 1
  text: Attack in base contact. It never runs out.
  flavour: You will have to get very close.
- name: Pipe
  kind: melee
  rolls: hit
  damage: 2
  text: Attack in base contact. It never runs out.
  flavour: The plumbing was past saving anyway.
- name: Handgun
  kind: gun
  rolls: aim
  damage: 1
  range: 10
  uses: 7
  text: Needs a clear line to the monster.
- name: Shotgun
  kind: gun
  rolls: aim
  damage: 2
  range: 5
  spread: 3
  uses: 6
  text: "**Spread {{ spread }}:** it can fire round a corner."
- name: Handgun Clip
  count: 4
  kind: ammunition
  loads: handgun
  uses: 7
  text: "Discard to reload the Handgun\nwith **{{ uses }} more uses**."
- name: Shotgun Shells
  count: 2
  kind: ammunition
  loads: shotgun
  uses: 6
  text: "Discard to reload the Shotgun\nwith **{{ uses }} more uses**."
- name: Bandages
  count: 2
  kind: healing
  heals: 1
  text: Discard to give **{{ heals }} HP** to yourself or to someone in base contact.
  flavour: Nearly clean.
- name: First Aid Kit
  count: 2
  kind: healing
  heals: 3
  text: Discard to give **{{ heals }} HP** to yourself or to someone in base contact.
  flavour: Somebody never reached it.
- name: Key
  count: 5
  kind: key
  text: Discard to open a **locked door** beside you, or to raise the Exit's **gate**.
  flavour: Was it locked to keep you out?
- name: Flashlight
  kind: gear
  boosts: aim
  bonus: 2
  text: Add **{{ bonus }}** to your **Aim** rolls while you carry this.
  flavour: You were happier not seeing it.
- name: Backpack
  kind: gear
  capacity: 2
  text: Carry **{{ capacity }} more** items. The Backpack does not count as one.
  flavour: The name tag has been chewed off.
