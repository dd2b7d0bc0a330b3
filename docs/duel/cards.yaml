- name: Cinder Drake
  cost: 3FF
  school: fire
  type: Creature — Drake
  icon: fire
  text: "Flying\nSwift\n{F}: This gets +1 (ATK) until your turn ends."
  stats: 4/3
- name: Harbour Sentinel
  cost: 2WW
  school: water
  type: Creature — Golem
  icon: lighthouse-on
  text: Armour 2
  flavour: '"It has not moved in ninety years. Neither has the harbour, and that''s no accident."'
  stats: 1/6
- name: Fork in the Path
  cost: 1G
  school: growth
  type: Spell
  icon: sign-direction
  text: |
    Choose one:
    - Search your deck for a land, reveal it and put it into your hand.
    - A creature gains 3 (HP) and Armour 1 until your next turn.
- name: Tidewright's Lens
  cost: 2
  school: relic
  type: Relic
  icon: telescope
  text: "The bearer has Flying and +1 (ATK).\nEquip {1}{W}"
  flavour: Every horizon is a door.
- name: Mossback Elder
  cost: 4GG
  school: growth
  type: Creature — Tortoise
  icon: tortoise
  text: "Armour 1\n{T}: Add {G}{G}. If you control three or more lands, each other creature of yours gains 1 (HP) and cannot be returned to your hand this turn."
  stats: 3/8
- name: Flashpoint
  cost: F
  school: fire
  type: Spell
  icon: flare
  text: Deal 3 damage to a creature without Flying.
  flavour: "\"I said it was 'mostly' safe.\"\n— Odile, powder clerk"
- name: Gull of Ill News
  cost: 1W
  school: water
  type: Creature — Bird
  icon: bird
  text: "Flying\nWhen this arrives, look at an opponent's hand."
  flavour: It never brings the other kind, and it always stays for supper.
  stats: 1/1
- name: Steam Titan
  cost: 10FW
  school: relic
  type: Creature — Engine
  icon: robot-angry
  text: "[Overheat]{ability} — Whenever this attacks, pay {2}{F} or it takes 4 damage.\n{W}, {T}: It regains 2 (HP)."
  stats: 12/12
