"""What cards and belts do: which make a tool set, and which answer a safeguard."""

from punchboard.playtest import Content, Row


class Gear:
    def __init__(self, content: Content) -> None:
        score, trouble = content["score"], content["trouble"]
        self.belts = sorted(content["belts"], key=lambda belt: belt.rank)
        self.set_size: int = content.values.set_size
        self.parts = {way: set(score.where(tool_set=way.id)) for way in content["tool_sets"]}
        self.safeguards = list(trouble.where(kind="safeguard"))
        self.needs = {card: [score[id_] for id_ in card.needs or ()] for card in self.safeguards}
        self.least_rank = {
            card: content["belts"][card.belt].rank for card in self.safeguards if card.belt
        }
        self.breaks = {card: score[card.breaks] for card in trouble.where(kind="malfunction")}

    def complete_sets(self, cards: list[Row]) -> list[Row]:
        held = set(cards)
        return [way for way, parts in self.parts.items() if len(parts & held) == self.set_size]

    def answers(self, safeguard: Row, cards: list[Row], rank: int) -> bool:
        if safeguard.unbeatable:
            return False
        if safeguard.belt:
            return bool(rank >= self.least_rank[safeguard])
        return all(need in cards for need in self.needs[safeguard])
