# The Score deck. `shop_pays` is in vouchers. Every count and price is open.

# Items (green). Fixed: these seven, and that the meat is spent. Open: that gloves are left and right.
# What each one stops is written once, as `needs` in trouble.yaml.
- name: Bank Blueprint
  kind: item
  count: 8
  shop_pays: 1
  symbol: map
  quip: X marks the loot.
- name: Alarm Code
  kind: item
  count: 8
  shop_pays: 1
  symbol: bell
  quip: The manager's birthday. Again.
- name: Drugged Meat
  kind: item
  count: 6
  shop_pays: 1
  symbol: bone
  spent: yes
  quip: Medium rare, with a nap on the side.
- name: Left Glove
  kind: item
  count: 4
  shop_pays: 1
  symbol: hand-back-left
  quip: Half of a perfect crime.
- name: Right Glove
  kind: item
  count: 4
  shop_pays: 1
  symbol: hand-back-right
  quip: For a five-finger discount.
- name: Flashlight
  kind: item
  count: 4
  shop_pays: 1
  symbol: flashlight
  quip: Batteries not included.
- name: Batteries
  kind: item
  count: 4
  shop_pays: 1
  symbol: battery-charging
  quip: The only charge you want tonight.

# Tools (yellow). Fixed: three parts to a set. Open: what the parts are.
- {name: Gas Bottles, kind: tool, tool_set: blow-torch, part: 1, count: 5, shop_pays: 2}
- {name: Rubber Hose, kind: tool, tool_set: blow-torch, part: 2, count: 5, shop_pays: 2}
- {name: Burner, kind: tool, tool_set: blow-torch, part: 3, count: 5, shop_pays: 2}
- {name: Power Pack, kind: tool, tool_set: drill, part: 1, count: 5, shop_pays: 2}
- {name: Drill Motor, kind: tool, tool_set: drill, part: 2, count: 5, shop_pays: 2}
- {name: Diamond Bit, kind: tool, tool_set: drill, part: 3, count: 5, shop_pays: 2}
- {name: Detonator, kind: tool, tool_set: plastic-explosives, part: 1, count: 5, shop_pays: 2}
- {name: Reel of Wire, kind: tool, tool_set: plastic-explosives, part: 2, count: 5, shop_pays: 2}
- {name: Plastic Charge, kind: tool, tool_set: plastic-explosives, part: 3, count: 5, shop_pays: 2}
