# Dispose Goods. Fixed: 50 cards, and the four actions. Open: the mix.

# Auction an unredeemed pledge of this value.
- {id: pledge-200, action: pledge, value: 200, count: 1}
- {id: pledge-600, action: pledge, value: 600, count: 2}
- {id: pledge-1000, action: pledge, value: 1000, count: 2}
- {id: pledge-2000, action: pledge, value: 2000, count: 1}
- {id: pledge-4000, action: pledge, value: 4000, count: 2}
- {id: pledge-6000, action: pledge, value: 6000, count: 2}
- {id: pledge-10000, action: pledge, value: 10000, count: 1}
- {id: pledge-20000, action: pledge, value: 20000, count: 1}

# Auction secured goods.
- {id: secured, action: secured, count: 3}

# Swap goods of this type for another player's better ones.
- {id: trade-bone-china, action: trade, type: bone-china, count: 2}
- {id: trade-art-works, action: trade, type: art-works, count: 2}
- {id: trade-silverware, action: trade, type: silverware, count: 2}
- {id: trade-jewellery, action: trade, type: jewellery, count: 2}
- {id: trade-timepieces, action: trade, type: timepieces, count: 2}
- {id: trade-instruments, action: trade, type: instruments, count: 2}
- {id: trade-gramophones, action: trade, type: gramophones, count: 2}

# Sell goods of this type to the bank.
- {id: sell-bone-china, action: sell, type: bone-china, count: 3}
- {id: sell-art-works, action: sell, type: art-works, count: 3}
- {id: sell-silverware, action: sell, type: silverware, count: 3}
- {id: sell-jewellery, action: sell, type: jewellery, count: 3}
- {id: sell-timepieces, action: sell, type: timepieces, count: 3}
- {id: sell-instruments, action: sell, type: instruments, count: 3}
- {id: sell-gramophones, action: sell, type: gramophones, count: 3}
