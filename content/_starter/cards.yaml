# One entry a card. Invent any fields that you like: the template can use them all.
- name: Jab
  count: 6
  kind: attack
  icon: sword
  cost: 1
  damage: 2
  text: "Deal **{{ damage }}** damage."

- name: Cleave
  count: 4
  kind: attack
  icon: axe-battle
  cost: 3
  damage: 3
  text: "Deal **{{ damage }}** damage to each of two neighbours."

- name: Shield Wall
  count: 6
  kind: defence
  icon: shield-half-full
  cost: 2
  text: "Ignore the next {A} attack on you."

- name: Second Wind
  count: 4
  kind: defence
  icon: heart-plus
  cost: 2
  text: "Draw until you hold **{{ hand }}** cards."

- name: Fireball
  count: 4
  kind: spell
  icon: fire
  cost: 4
  damage: 6
  text: "Deal **{{ damage }}** {F} damage.\nPierce"

- name: Frostbite
  count: 3
  kind: spell
  icon: snowflake
  cost: 2
  damage: 1
  text: "Deal **{{ damage }}** {I} damage. Your target skips their next draw."
