# Collect Interest. Fixed: 50 cards, of these seven kinds. Open: the mix, and that DEFAULT pays nothing.
- {id: rate-10, rate: 10, count: 9, remark: A slow week}
- {id: rate-20, rate: 20, count: 9, remark: Steady trade}
- {id: rate-30, rate: 30, count: 8, remark: Pay day at the yards}
- {id: rate-40, rate: 40, count: 7, remark: The favourite came in}
- {id: rate-50, rate: 50, count: 5, remark: Stocks are soaring}
- {id: rate-60, rate: 60, count: 4, remark: A queue round the block}
- {id: default, name: DEFAULT, rate: 0, count: 8, remark: They have left town}
