"""Input for each parser: something that it accepts, and then a few things done to it."""

import io
import json
import re
import zipfile
from functools import cache

import yaml

from punchboard.elements.registry import ELEMENTS
from punchboard.expressions.boards.board import Board
from punchboard.expressions.collection import Collection
from punchboard.expressions.filters import FILTERS, TESTS
from punchboard.expressions.functions import FUNCTIONS
from punchboard.expressions.odds.distribution import Distribution
from punchboard.layout.common import COMMON
from support import SAMPLER
from tables import ods, xlsx, zipped

NUMBERS = ["0", "1", "-1", "2", "7", "0.5", "0.001", "0.0000000001", "360", "9999", "1e9", "1e999", "9" * 59, "nan", "inf", "٣", "²", "½"]  # fmt: skip
CHARACTERS = [*" \t\n\r\0\x1b\x7f\x85\xa0\xad\u2028\u200b\u200f\u202e\ufeff\u0301\ufe0f\uffffßİאب中🎲\"'\\`,.;:|#%&*!?<>()[]{}=+-/~@$_"]  # fmt: skip
MARKUP = ["*", "**", "***", "****", ":", ":fire:", ":nothing:", "\\*", "\\:", "word", " ", "\n", "2", "<b>", "</b>", "<i>", "</i>", "<br>", "\\n"]  # fmt: skip
LENGTHS = ["4", "2.5in", "12pt", "50%", "100% - 8", '3"', ".5cm + 1mm", "63x88", "2.5 x 3.5in", "poker-landscape", " + ", "-"]  # fmt: skip
COLOURS = ["#b3261e", "#fff8", "navy", "none", "rgb(1, 2, 3)", "rgb(10%, 0%, 5%)", "rgba(1, 2, 3, 4)", "hsl(120, 50%, 50%)", "hsv(1, 2%, 3%)", "cmyk(0, 90, 80, 10)", "cmyk(1%, 2, 3, 4, .5)"]  # fmt: skip
YAML = ["- ", ": ", "? ", "&a ", "*a", "<<: *a\n", "<<: ", "!!binary ", "!x ", "|\n", ">-\n", "\n---\n", "\n...\n", "%YAML 1.1\n", '"\\ud800"', '"\\0"', "\\U0011FFFF", "{{ name }}", "{{", "[]", "{}", "null", "```\n"]  # fmt: skip
CELLS = ["name", "Qty", "count", "id", "Total", "tags", "image", "sep=;\n", "1,5", "1.200,50", "$3", "50%", "x3", "#REF!", '""', ",,,", "\n\n", *YAML]  # fmt: skip
MARKDOWN = [
    "# ", "###### ", "- ", "1. ", "> ", "    ", "\n\n", "---", "===\n", "| a | b |\n|---|--:|\n", "word ", "**", "```", "[a](b)", "[a]: b\n", "&#0;", "&amp;",
    "![", "](", "![a](art/flag.svg)", '![](piece:cards "9")', '![](piece:cards/jab/back "9x1")', '![](template:card "20")', "{{", "}}", "{{#", "{% if 1 %}", "{% endif %}",
    "{% for c in cards %}", "{% endfor %}", "{% set a = 1 %}", "{% raw %}", ":fire:", "<!--", "-->", "  \n",
]  # fmt: skip
SVG = [
    "<g>", "</g>", '<use href="#peak"/>', '<svg viewBox="0 0 0 1"/>', "<text>a</text>", '<image href="flag.svg"/>', '<symbol id="peak"><use href="#peak"/></symbol>',
    ' transform="scale(0)"', ' transform="skewX(90)"', ' stroke="red" stroke-dasharray="1"', ' filter="blur(2)"', ' style="fill:url(#sky)"', "a:not(b)>c{fill:red}", "50%", "2em",
]  # fmt: skip

GAME = """
format: 1
title: Fuzz
players: [2, 4]
values: {hand: 3, inks: {red: "#b3261e"}, plan: "#.#\\n...\\n#C#"}
tables:
  track: [{id: home, jump: well, x: 0, y: 0}, {id: mill, x: 1, y: 0}, {id: well, x: 1, y: 1, toll: 2}]
components:
  cards:
    template: card
    rows:
      - {name: Fireball, count: 3, kind: spell, cost: 4, tags: [fire, rare]}
      - {name: Jab, count: 4, kind: attack, cost: 1.5, beats: fireball}
      - {name: Old, count: 0}
"""
DECK = [["Name", "Qty", "Cost", "Text"], ["Jab", 2, 1.5, 'Say "hi", {{ Cost }}'], ["Éclair", 1, "=C2*2", "a\nb"], ["Total", 3]]  # fmt: skip
OPERANDS = [
    "cards", "track", "cards.jab", "cards.rows", "cost", "kind", "tags", "row", "it", "hand", "inks", "plan", "players", "game", "values", "yes", "none",
    "0", "1", "-1", "3", "0.5", "200", "10 ** 400", "1e308", '""', '"cost"', '"kind"', '"home"', '"jump"', '"red"', '"%s %d"', "[]", "[1, 2, 2]", "[[0, 0], []]", "{}",
    "{1: 2}", "dice(2)", "track.track()", "track.grid()", "cells(plan)", "range(999)", 'cards.where(kind="spell")', 'cards.where(kind="")',
]  # fmt: skip
OPERATORS = ["+", "-", "*", "/", "//", "%", "**", "~", "==", "<", ">=", "in", "not in", "and", "or"]
KEYWORDS = ["kind", "at_least", "attribute", "reverse", "cost", "columns", "loop", "both_ways", "x"]
OWNERS = {"cards": Collection, "dice(2)": Distribution, "track.track()": Board}
VALUES = [
    "", 0, -1, 0.001, 1e-9, 1, 3, 360, 9999, "50%", "-900%", "auto", "yes", "red", "none", "a b", "\n", "M0 0", "M0 0 A0 9 0 1 1 0 0Z", "circle", "cards", "track", "art/flag.svg",
    [], [0], [0, 0], [[1, 1]], [[0, 0], [0, 0]], [0, 0, 0, 0], [5, 5, 9999, 0.01], [5, 5, "auto", "auto"], [["a", "b"], []], {}, {"linear": ["red", "none"]},
]  # fmt: skip


def damaged(chance, text, words, fewest=1):
    """After a few edits of the kinds that a slip of the hand or a bad program would make."""
    pieces = re.findall(r"[\d.]+|\w+|.", text, re.DOTALL) or [""]
    for _ in range(chance.randint(fewest, 3)):
        at = chance.randrange(len(pieces))
        run = slice(at, at + chance.randint(1, 6))
        edit = chance.randrange(20)
        if edit < 5:
            pieces[at] += chance.choice(words)
        elif edit < 8:
            pieces[at] += chance.choice(CHARACTERS)
        elif edit < 10:
            pieces[at] = chance.choice([*words, *pieces])
        elif edit < 13:
            pieces[run] = [""]
        elif edit < 18:
            numbers = [at for at, piece in enumerate(pieces) if piece[:1].isdigit()]
            pieces[chance.choice(numbers or [at])] = chance.choice(NUMBERS)
        elif edit == 18:
            pieces[at] += chr(chance.choice([0, 0x2000, 0x1F000]) + chance.randrange(0x1000))
        else:
            # Long runs show up whatever recurses, or takes the square of their length.
            unit = chance.choice([chance.choice(words), "".join(pieces[run])])[:20]
            pieces[at] += unit * chance.choice([3, 70, 1500])
    return "".join(pieces)


def expression(chance, depth=3):
    def inner():
        return expression(chance, chance.randrange(depth))

    def arguments():
        given = [inner() for _ in range(chance.choice([0, 1, 1, 1, 2, 2, 3]))]
        named = [f"{chance.choice(KEYWORDS)}={inner()}"] if chance.randrange(6) == 5 else []
        return f"({', '.join(given + named)})"

    owner = chance.choice(list(OWNERS))
    forms = [
        lambda: f"({inner()} {chance.choice(OPERATORS)} {inner()})",
        lambda: chance.choice(list(FUNCTIONS)) + arguments(),
        lambda: f"({inner()} | {chance.choice(list(FILTERS))})",
        lambda: f"({inner()} | {chance.choice(list(FILTERS))}{arguments()})",
        lambda: f"({inner()} is {chance.choice([*filter(str.isidentifier, TESTS)])}{arguments()})",
        lambda: f"{owner}.{chance.choice(sorted(OWNERS[owner].methods))}{arguments()}",
        lambda: f"({inner()}).{chance.choice(sorted(OWNERS[owner].methods))}{arguments()}",
        lambda: f"({inner()}).{chance.choice([*sorted(OWNERS[owner].exposed), 'cost'])}",
        lambda: f"({inner()})[{inner()}{chance.choice(['', ':', '::-1'])}]",
        lambda: f"({inner()} if {inner()} else -{inner()})",
        lambda: chance.choice(["[%s, %s]", "{%s: %s}"]) % (inner(), inner()),
    ]
    return chance.choice(forms)() if depth else chance.choice(OPERANDS)


def markup(chance):
    return damaged(chance, "".join(chance.choices(MARKUP, k=chance.randrange(14))), MARKUP, 0)


def length(chance):
    return damaged(chance, chance.choice(LENGTHS), LENGTHS, 0)


def colour(chance):
    return damaged(chance, chance.choice(COLOURS), COLOURS, 0)


def table(chance):
    suffix, content = chance.choice(_tables())
    if isinstance(content, dict):
        part = chance.choice([name for name in content if re.search("sheet|Str|cont|styl", name)])
        data = zipped(content | {part: damaged(chance, content[part], _tags(content[part]))})
    else:
        codec = chance.choice(["utf-8"] * 5 + ["utf-16", "cp1252", "shift_jis"])
        data = damaged(chance, content, CELLS).encode(codec, "replace")
    if chance.randrange(10) == 9:
        at = chance.randrange(len(data) + 1)
        data = data[:at] + chance.randbytes(2) + data[at + chance.choice([2, len(data)]) :]
    game = f"format: 1\ntitle: Fuzz\ncomponents: {{cards: {{rows: cards{suffix}}}}}"
    return {f"cards{suffix}": data} | chance.choice([{}, {"game.yaml": game}])


def template(chance):
    parts = _parts()
    (kind, keys), *_ = json.loads(json.dumps(chance.choice(parts))).items()
    known = [*keys, *keys, *ELEMENTS[kind].properties, *COMMON]
    for key in chance.choices(known, k=chance.randrange(3)):
        forms = [chance.choice(VALUES), chance.choice(VALUES), f"{{{{ {expression(chance, 1)} }}}}"]
        keys[key] = chance.choice(forms)
    text = yaml.safe_dump({"draw": [{kind: keys}]}, default_flow_style=None, allow_unicode=True)
    if chance.randrange(2):
        text = damaged(chance, text, [*YAML, *known, "\ninclude: card\n", "\nstyles: {a: {style: a}}\n"])  # fmt: skip
    return _game({"templates/card.yaml": text})


def rules(chance):
    rule = {"rule": "Holds", "each": "cards", "expect": expression(chance)}
    field = chance.choice(["type", "min", "multiple_of", "one_of", "refers_to", "many", "all_used"])
    extra = chance.choice(["each", "as", "when", "unless", "let", "level", "accept", "fixed"])
    value = chance.choice([chance.choice(VALUES), expression(chance, 1)])
    text = chance.choice(
        [
            f"rules: {json.dumps([rule])}",
            f"rules: {json.dumps([rule | {'expect': 'no', extra: value}])}",
            f"rules: {json.dumps([{'rule': '{{ %s }}' % expression(chance), 'expect': 'no'}])}",  # noqa: UP031
            f"figures: {json.dumps({'It': expression(chance)})}",
            f"    derive: {json.dumps({chance.choice(['it', 'count']): expression(chance)})}",
            f"    fields: {json.dumps({chance.choice(['cost', 'tags', 'beats']): {field: value}})}",
        ]
    )
    if chance.randrange(4) == 3:
        text = damaged(chance, text, [*OPERANDS, *OPERATORS, *YAML])
    return {"game.yaml": GAME + text}


def markdown(chance):
    blocks = (SAMPLER / "rules.md").read_text("utf-8").split("\n\n")
    chosen = chance.choices([*blocks, *MARKDOWN], k=chance.randint(1, 5))
    text = re.sub(r"piece:[\w/]+", "piece:cards/jab", "\n\n".join(chosen))
    game = GAME + "  book: {kind: booklet, text: book.md}"
    return _game({"game.yaml": game, "book.md": damaged(chance, text, MARKDOWN)})


def drawing(chance):
    svg = damaged(chance, (SAMPLER / "art" / "flag.svg").read_text("utf-8"), SVG)
    image = "draw: [image: {box: [5, 5, 9, 9], file: art/flag.svg}]"
    return _game({"art/flag.svg": svg, "templates/card.yaml": image})


def _game(files):
    art = {
        name: (SAMPLER / name).read_text("utf-8") for name in ("art/flag.svg", "icons/jewel.svg")
    }
    return {"game.yaml": GAME, "templates/card.yaml": "draw: []"} | art | files


@cache
def _parts():
    samples, board = (
        yaml.load((SAMPLER / "templates" / name).read_bytes(), yaml.BaseLoader)
        for name in ("samples.yaml", "board.yaml")
    )
    return [element for part in (*samples["parts"].values(), board["draw"]) for element in part]


@cache
def _tables():
    def unzipped(data):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {name: archive.read(name).decode() for name in archive.namelist()}

    def styled(book):
        book["Deck"].merge_cells("C3:C4")
        book["Deck"]["C2"].number_format = '"$"#,##0.00;[Red](0%);dd/mm/yyyy'

    def joined(separator):
        cells = [['"{}"'.format(str(cell).replace('"', '""')) for cell in row] for row in DECK]
        return "\n".join(map(separator.join, cells))

    spans = 'table:number-columns-repeated="1" table:number-rows-spanned="1"'
    cells = [
        [f"<table:table-cell {spans}{f' office:value={json.dumps(str(cell))}' * (type(cell) is not str)}><text:p>{cell}</text:p></table:table-cell>" for cell in row]
        for row in DECK
    ]  # fmt: skip
    rows = "".join(f'<table:table-row table:number-rows-repeated="1">{"".join(row)}</table:table-row>' for row in cells)  # fmt: skip
    records = [dict(zip(DECK[0], row, strict=False)) for row in DECK[1:]]
    return [
        (".csv", joined(",")),
        (".csv", "My deck\n\nname;x;cost\nJab;2;1,5\n\nSpells\nZap;1;2\n"),
        (".tsv", joined("\t")),
        (".json", json.dumps({"cards": records}, indent=1)),
        (".json", json.dumps(DECK)),
        (".yaml", yaml.safe_dump(records, allow_unicode=True)),
        (".yaml", "- &a {name: Jab, tags: [a, b], color: '#fff'}\n- <<: *a\n  text: |\n    Hi\n"),
        (".xlsx", unzipped(xlsx(styled, Deck=DECK))),
        (".ods", unzipped(ods(rows))),
    ]


def _tags(xml):
    return re.findall(r'<[^<>]*/>|<\w+>\w*</\w+>|"[^"]{0,20}"', xml)
