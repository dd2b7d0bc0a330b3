# What the page offers for a new game or a new component: its keys in game.yaml, and a few rows.
creature:
  title: Creatures
  keys: {size: poker, template: "builtin:creature", back: "builtin:card-back"}
  rows: |
    name,count,cost,type,text,flavour,attack,health,icon,color
    Marsh Owl,3,2,Bird,"When this arrives, look at the top card of your deck.",It saw you first.,1,3,owl,#2f5d50
    Ember Drake,2,5,Dragon,Deal **2** damage to every other creature.,,5,4,fire,#9c2a20
    Reef Turtle,4,3,Beast,Takes **1** less damage from each attack.,,1,6,turtle,#1f5f8b
trading-card:
  title: Trading cards
  keys: {size: poker, template: "builtin:trading-card", back: "builtin:card-back"}
  rows: |
    name,count,cost,type,text,flavour,attack,health,icon,color
    Gate Warden,4,3,Knight,Your other knights have **+1** health.,Nobody has asked twice.,2,4,shield-sword,#1f5f8b
    Wildfire,2,4,Spell,Deal **3** damage to every creature.,,,,fire,#9c2a20
event:
  title: Events
  keys: {size: poker, template: "builtin:event", back: "builtin:card-back"}
  rows: |
    name,count,type,text,flavour,icon,color
    Sudden Storm,2,Weather,Every player discards a card.,The gulls knew an hour ago.,weather-lightning,#3d4566
    Market Day,3,Town,Each player may trade once with the bank.,,storefront,#a8641b
resource:
  title: Resources
  keys: {size: mini, template: "builtin:resource", back: "builtin:card-back"}
  rows: |
    name,count,amount,icon,color
    Timber,8,1,pine-tree,#2f6b3c
    Grain,8,1,barley,#a87814
    Ore,4,2,diamond-stone,#4c5866
playing-card:
  title: Playing cards
  keys: {size: poker, template: "builtin:playing-card", back: "builtin:card-back"}
  rows: |
    rank,suit,count
    7,hearts,1
    A,spades,1
    Q,diamonds,1
    10,clubs,1
hex-tile:
  title: Hex tiles
  keys: {kind: tile, size: 60, shape: hex, template: "builtin:hex-tile"}
  rows: |
    name,count,number,icon,color
    Forest,4,6,pine-tree,#2f6b3c
    Hills,3,9,image-filter-hdr,#a8552b
token:
  title: Tokens
  keys: {kind: token, size: 25, shape: round}
  rows: |
    name,count,icon,color
    Gold,10,circle-multiple,#8a5a00
    Wound,10,water,#9c2a20
board:
  title: Board
  keys: {kind: board, size: [280, 190]}
  rows: |
    name,icon,color
    The island,island,#1f5f8b
standee:
  title: Standees
  keys: {kind: standee}
  rows: |
    name,icon,color
    Knight,chess-knight,#35506b
die:
  title: Die
  keys: {kind: die}
box:
  title: Box
  keys: {kind: box, size: [66, 91, 20], style: tuck}
