"""What goods can be expected to bring in, from the mix of the board and the decks."""

from punchboard.playtest import Content, Row

FURTHEST_TURN = 100  # by then the goods are almost surely sold or seized


class Worth:
    """Mean interest and sale, less the mean fine, for each card and each number of turns left."""

    def __init__(self, content: Content) -> None:
        self._content = content
        squares = content["squares"]
        self._one_card = {  # the chance that a turn draws one given card
            deck.id: squares.where(deck=deck.id).total / squares.total / content[deck.id].total
            for deck in content["decks"]
        }
        self._by_turns = {
            (card.id, fined): self._work_out(card, fined)
            for card in content["goods"]
            for fined in (False, True)
        }

    def of(self, card: Row, turns: int, *, fined: bool) -> float:
        """`fined` is false if other goods with the same mark would bring the fine anyway."""
        return self._by_turns[card.id, fined][min(turns, FURTHEST_TURN)]

    def _work_out(self, card: Row, fined: bool) -> list[float]:
        content, one_card = self._content, self._one_card
        rates = sum(interest.rate for interest in content["interest"].copies) / 100
        income = one_card["interest"] * rates * card.principal
        sale = one_card["dispose"] * content["dispose"].where(action="sell", type=card.type).total
        raid = fine = 0.0
        if card.mark:
            criminal = content["police"][card.mark]
            raid = one_card["police"] * criminal.count
            fine = criminal.fine * (content["die"]["die"].faces + 1) / 2 if fined else 0
        worth = [0.0]
        for _ in range(FURTHEST_TURN):
            kept = worth[-1]
            sold = max(card.value, kept)
            worth.append(income + sale * sold - raid * fine + (1 - sale - raid) * kept)
        return worth
