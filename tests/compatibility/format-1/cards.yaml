- name: Herring
  count: 3
  kind: fish
  cost: 4
  weight: 1.10
  wet: yes
  tint: "#fff8e0"
  beats: [net]
  marks: [salt, smoke]
  more: {bonus: +1}
  tags: [fresh]
  text: "Sell for **{{ cost }}** :hook: or *keep* {{ hand }}."
- {id: net, name: Old Net, count: 2, kind: rope, cost: 2, weight: 007, text: Mend it.}
- {name: Eel, count: 0, kind: fish, cost: 6, weight: 2}
