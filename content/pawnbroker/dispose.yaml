# Dispose Goods. Fixed: 50 cards, and the four actions. Open: the mix.

# Auction an unredeemed pledge of this value.
- {id: pledge-1000, action: pledge, value: 1000, count: 11}
- {id: pledge-4000, action: pledge, value: 4000, count: 11}
- {id: pledge-20000, action: pledge, value: 20000, count: 1}

# Auction secured goods.
- {id: secured, action: secured, count: 3}

# Swap goods of this type for another player's better ones.
- {id: trade-bone-china, action: trade, type: bone-china, count: 1}
- {id: trade-art-works, action: trade, type: art-works, count: 1}
- {id: trade-silverware, action: trade, type: silverware, count: 1}
- {id: trade-jewellery, action: trade, type: jewellery, count: 1}

# Sell goods of this type to the bank.
- {id: sell-bone-china, action: sell, type: bone-china, count: 5}
- {id: sell-art-works, action: sell, type: art-works, count: 5}
- {id: sell-silverware, action: sell, type: silverware, count: 5}
- {id: sell-jewellery, action: sell, type: jewellery, count: 5}
