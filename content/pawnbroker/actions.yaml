# What a Dispose Goods card can do. Fixed: the four actions. Open: the wording.
- id: pledge
  name: Auction an unredeemed pledge
  verb: Auction
  text: >-
    **Keep this card hidden.**

    If you hold unsecured goods of this value, you must auction one, face down.
    If not, show this card.
- id: secured
  name: Auction secured goods
  verb: Auction
  text: >-
    **Keep this card hidden.**

    If you hold secured goods, you must auction one, face down.
    If not, show this card.
- id: trade
  name: Trade
  verb: Trade
  text: You may **swap** one of your cards of this type for another player’s more valuable one.
- id: sell
  name: Sell
  verb: Sell
  text: You may **sell** one of your cards of this type to the bank, at its full value.
