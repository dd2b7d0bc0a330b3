# Fixed by the designer: HP, the four targets, and each bonus with its name.
# Ours: names and looks. A target of 3 means a roll of 3 or more. Special rules are in quirks.yaml.
- name: Milo
  epithet: The Magpie
  colour: "#e3b23c"
  hp: 3
  hit: 5
  aim: 5
  dodge: 3
  hide: 3
  shout: It's Over There!
  helps: aim
  bonus: 1
- name: Dutch
  epithet: The Brawler
  colour: "#e58a5a"
  hp: 3
  hit: 3
  aim: 3
  dodge: 5
  hide: 5
  shout: Come Get Me!
  helps: hide
  bonus: 1
- name: Wren
  epithet: The Sleuth
  colour: "#7cc4c0"
  hp: 3
  hit: 5
  aim: 3
  dodge: 5
  hide: 3
  shout: Look Out!
  helps: dodge
  bonus: 1
- name: Blair
  epithet: The Prom Queen
  colour: "#c9a2dc"
  hp: 3
  hit: 3
  aim: 5
  dodge: 3
  hide: 5
  shout: Don't Be A Wuss!
  helps: hit
  bonus: 1
