"""The old box, less the discards, plus the reprint, is exactly the new box."""

import math
import random
import re
from collections import Counter

import pypdfium2
import pytest

import punchboard

TEXT_WIDTH = 53.5 / 25.4 * 72
NAMES = ["Jab", "Fire", "Fire", "Wall", "Moat", "Imp", "Orb", ""]
GAME = """
    values: {bonus: %d}
    components:
      cards: {template: card, back: back, rows: cards.yaml}
"""
# All that a side shows is one word, which the PDF gives back.
FRONT = """
    draw:
      - text:
          box: [5, 5, 53, 10]
          value: "F_{{ name }}_{{ cost + bonus * (suit == 'x') }}_%s"
          markup: no
"""
BACK = 'draw: [{text: {box: [5, 5, 53, 10], value: "B_{{ suit }}", markup: no}}]'


class Design:
    def __init__(self, chance):
        self.chance, self.bonus, self.edition, self.ids = chance, 0, "a", 0
        self.rows = [self.row() for _ in range(chance.randint(3, 7))]

    def row(self):
        pick = self.chance.choice
        self.ids += 1
        return {
            "id": pick(["", "", f"id{self.ids}"]), "name": pick(NAMES), "count": pick([0, 1, 2, 3]),
            "cost": pick([1, 2, 3]), "suit": pick("xy"), "note": pick("pqr"),
        }  # fmt: skip

    def edit(self):
        chance, rows = self.chance, self.rows
        row = chance.choice(rows)
        match chance.choice([*row, *row, "add", "remove", "twin", "shuffle", "value", "template"]):
            case "add":
                rows.insert(chance.randrange(len(rows)), self.row())
            case "remove":
                self.rows = [other for other in rows if other is not row] or rows
            case "twin":
                rows.insert(0, row | {"id": ""})
            case "shuffle":
                chance.shuffle(rows)
            case "value":
                self.bonus += 1
            case "template":
                self.edition += "a"
            case field:
                row[field] = self.row()[field]

    def save(self, game):
        """Gives each row as the engine names it, with what it shows and its copies."""
        if not any(row["count"] for row in self.rows):
            self.rows[0]["count"] = 1
        game.game(GAME % self.bonus).rows(self.rows)
        game.template(FRONT % self.edition).template(BACK, "back")
        ids = (row.id for row in game.load().components["cards"].rows)
        return {id_: (self.sides(r), r["count"]) for id_, r in zip(ids, self.rows, strict=True)}

    def sides(self, row):
        cost = row["cost"] + self.bonus * (row["suit"] == "x")
        return f"F_{row['name']}_{cost}_{self.edition}", f"B_{row['suit']}"


def box_of(rows):
    return Counter(sides for sides, count in rows.values() for _ in range(count))


def words_on(page, pattern):
    """Each with where it starts, in points."""
    text = page.get_textpage()
    matches = re.finditer(pattern, text.get_text_range())
    return [(match[0], text.get_charbox(match.start())[:2]) for match in matches]


def cut_from(pdf):
    """Each card's front, and the back that lies behind it once the sheet is turned over."""
    cards = Counter()
    if not pdf.exists():
        return cards
    with pypdfium2.PdfDocument(pdf) as document:
        for number in range(0, len(document), 2):
            fronts = words_on(document[number], r"F_[A-Za-z]*_\d+_a+")
            backs = words_on(document[number + 1], "B_.")
            assert len(fronts) == len(backs)
            for front, (x, y) in fronts:
                behind = document[number].get_width() - x - TEXT_WIDTH, y
                (back,) = (word for word, at in backs if math.dist(at, behind) < 10)
                cards[front, back] += 1
    return cards


@pytest.mark.parametrize("seed", range(12))
def test_the_box_stays_right_through_rounds_of_edits(game, keep, seed):
    design = Design(random.Random(seed))
    before = design.save(game)
    box = cut_from(game.pdf())
    assert box == box_of(before)
    for round_ in range(3):
        old = keep(game, f"round-{round_}")
        for _ in range(design.chance.randint(1, 5)):
            design.edit()
        after = design.save(game)
        discards, promised = Counter(), Counter()
        for change in punchboard.diff(game.path, old).as_json()["changes"]:
            if change["discard"]:
                discards[before[change.get("old_id", change["id"])][0]] += change["discard"]
            if change["print"]:
                promised[after[change["id"]][0]] += change["print"]

        game.build(since=old)
        reprint, listing = cut_from(game.built / "reprint.pdf"), game.built / "reprint.txt"
        listed = re.findall(r"(\d+) x ", listing.read_text()) if listing.exists() else []
        assert reprint == promised
        assert sum(map(int, listed)) == discards.total()
        assert discards <= box
        box = box - discards + reprint
        assert box == box_of(after)
        untouched = [id_ for id_ in after if id_.startswith("id") and before.get(id_) == after[id_]]
        assert reprint.total() <= box.total() - sum(after[id_][1] for id_ in untouched)
        before = after
