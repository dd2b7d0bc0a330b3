- let:
    fish: cards.where(kind="fish")
    town: quay.track(loop=no) + quay.links("next", both_ways=yes)
- rule: The deck has five cards
  fixed: yes
  level: error
  expect: cards.total == 5
- rule: Wet cargo is dear
  each: cards
  as: cargo
  when: wet
  unless: kind == "rope"
  expect: [cargo.cost > 2, resale * 2 == cost]
- rule: Every quay can be reached
  expect:
    - town.unreachable("gate") is empty
    - quay.grid(hex="pointy").distance("crane", "inn") == 1
- rule: There are cards for {{ n }} hands
  each: player_counts
  as: n
  let: {needed: n * hand}
  level: warning
  accept: the last player takes what is left
  expect: cards.total >= needed
