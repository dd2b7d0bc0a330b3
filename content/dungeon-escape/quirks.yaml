# The characters' special rules. Names, owners and effects are fixed by the designer.
# Ours: the wording, and what "friendly" and "ignores" mean.
- name: Mine!
  character: milo
  effect: takes-everything
  text: Take every item that you find.
- name: Coward!
  character: milo
  effect: hides-longer
  amount: 2
  text: Hiding costs you {{ amount }} turns.
- name: Die Already!
  character: dutch
  effect: stays-to-fight
  amount: 2
  text: Attack {{ amount }} times before you may leave a fight.
- name: Lone Wolf
  character: dutch
  effect: never-trades
  text: You never trade.
- name: Ah-ha!
  character: wren
  effect: finds-when-hiding
  amount: 4
  text: When you hide, roll again. On {{ amount }}+, draw an item.
- name: Grudge
  character: wren
  effect: helps-friends-only
  text: You help only friendly players.
- name: Ew, No!
  character: blair
  effect: shuns-dropped-items
  text: You never take a dropped item.
- name: Shallow
  character: blair
  effect: ignores-left
  text: Ignore the player on your left.
