"""Whatever a template or a rule book says, the answer is files or located errors: never a crash.

PUNCHBOARD_ODD_INPUTS=5000 runs it for longer.
"""

import json
import os
from random import Random

import pytest

import punchboard
from punchboard.elements.registry import ELEMENTS
from punchboard.layout.common import COMMON
from punchboard.model.kinds import KINDS
from punchboard.model.problems import Fault
from support import pages

ROUNDS = int(os.environ.get("PUNCHBOARD_ODD_INPUTS", "120"))
ODD = [
    "", 0, 1, -1, 0.001, 3, 7, 360, 99999, "50%", "-50%", "auto", "yes", "no", "red", "none", "a b", "é :fire: *x*",
    "שלום a", "\n", "M0 0", "M0 0 L9 9 L0 9 Z", "circle", "flat", "center", "end", "cover", "cards", "a.svg", "p",
    [], [0], [0, 0], [5, 9], [[1, 1]], [[0, 0], [0, 0]], [[0, 0], [9, 9], [20, 0]], [0, 0, 0, 0], [5, 5, 30, 30],
    [5, 5, 0, 9], [5, 5, "auto", "auto"], ["red", "blue"], [["a", "b"], []], {}, {"linear": ["red", "none"]},
    {"radial": [["red", 1], ["blue", 0]], "radius": 0}, {"radius": 2}, {"points": []}, "{{ row }}", "{{ cards }}",
    "{{ name }}", "{{ 1 / 3 }}", "{{ none }}", "{{ [none] }}", "{{ piece }}", "{{ dice(2) }}", "{{ 10 ** 400 }}",
]  # fmt: skip
LIKELY = {
    "size": [1, 12, 199, [200, 290], [3, 600], [2, 2, 2], [30, 30, 300]], "shape": ["round", "hex", "rounded"], "corner": [0, 900],
    "outline": ["M0 0 L9 9 L0 9 Z"], "base": [2, 40], "faces": [4, 20], "style": ["tuck", "two-piece"], "holds": ["cards", "it"],
    "text": ["book.md"], "spares": ["yes"],
}  # fmt: skip
MARKDOWN = [
    "# ", "###### ", "- ", "1. ", "> ", "    ", "\n", "\n\n", "---", "| a | b |\n|---|--:|\n", "|", "word ", "**", "`", "```",
    "![", "](", ")", "![a](a.svg)", '![](piece:cards "9")', '![](template:card "x")', "{{", "}}", "{% if 1 %}", ":fire:", "שלום", "<!--", "\\",
]  # fmt: skip


def element(chance, depth=0):
    name = chance.choice(list(ELEMENTS))
    kind = ELEMENTS[name]
    properties = {**COMMON, **kind.properties}
    keys = [key for key, prop in properties.items() if prop.required]
    keys += chance.sample(list(properties), 2) + chance.sample(list(kind.properties), 2)
    values = {key: plausible(chance, properties[key]) for key in keys}
    if kind.has_children:
        values["draw"] = [element(chance, depth + 1) for _ in range(chance.randrange(3 - depth))]
    return {name: values}


def plausible(chance, prop):
    """Mostly a value that the key accepts, or nothing would get as far as being drawn."""
    for _ in range(100):
        value = chance.choice([v for v in ODD if v != 99999 or not prop.bare])
        try:
            if isinstance(value, str) and (prop.bare or "{{" in value) and chance.random() > 0.05:
                continue
            prop.parse(value)
        except Fault:
            if chance.random() > 0.003:
                continue
        break
    return value


def builds_or_says_why(game):
    game.write("a.svg", '<svg viewBox="0 0 1 1"><rect width="1" height="1"/></svg>')
    try:
        result = game.build(low_ink=len((game.path / "game.yaml").read_bytes()) % 2 == 0)
    except punchboard.GameError as error:
        assert all(problem.file and problem.message for problem in error.problems)
        return False
    assert pages(result.folder / "print.pdf", 5, [0])
    return True


def template_case(game, chance):
    game.template(json.dumps({"parts": {"p": [{"rect": {}}]}, "draw": [element(chance)]}))
    game.game(
        f"draft: {chance.choice(['yes', 'no'])}\ncomponents: {{cards: {{template: card, rows: cards.yaml}}}}"
    )


def component_case(game, chance):
    kind = chance.choice(list(KINDS))
    keys = {
        key: chance.choice(LIKELY.get(key, ["card"]) if chance.random() < 0.85 else ODD)
        for key in [*KINDS[kind].keys, "size", "back", "spares"]
        if chance.random() < 0.5
    }
    game.write("book.md", "Text").game(
        f"components: {json.dumps({'cards': {'template': 'card'}, 'it': {'kind': kind, **keys}})}"
    )


def rule_book_case(game, chance):
    game.game("components: {cards: {template: card}, book: {kind: booklet, text: book.md}}")
    game.write("book.md", "".join(chance.choices(MARKDOWN, k=chance.randrange(12))).encode())


@pytest.mark.parametrize(
    ("case", "share"), [(template_case, 1), (component_case, 0.4), (rule_book_case, 0.3)]
)
def test_odd_input_never_crashes(game, case, share):
    built = 0
    for seed in range(int(ROUNDS * share)):
        case(game, Random(seed))
        built += builds_or_says_why(game)
    assert built > ROUNDS * share / 20
