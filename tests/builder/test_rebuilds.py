"""Whatever is edited, a rebuild gives the files and the problems of a fresh build.

PUNCHBOARD_REBUILDS=500 takes that many random steps.
"""

import io
import json
import os
import shutil
from random import Random
from string import Template

import fontpkg
from PIL import Image

import punchboard
from punchboard.builder.options import Options
from punchboard.builder.print_files import PrintFiles
from punchboard.builder.proof import make_proof
from punchboard.model.cache import Caches
from punchboard.read.game_file import read_game
from support import tree


def png(colour):
    Image.new("RGB", (40, 40), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


TEXTS = {
    "game.yaml": """
        format: 1
        title: $title
        values: {tint: {a: $tint, b: tan}, hand: $hand}
        checks: $checks
        tables:
          sides: {rows: [{sign: $sign}, {sign: b}, {sign: c}, {sign: d}]}
        components:
          cards: {template: card, back: back, rows: cards.yaml, shape: $shape, size: $size}
          plain: {rows: [{name: Pip, kind: $kind, text: Hop}, {name: Pop, kind: item, text: Hop}]}
          die: {kind: die, faces: sides, size: 20, template: die}
          book: {kind: booklet, text: book.md, size: [100, 140]}
    """,
    "cards.yaml": """
        $first_row
        - {name: Ant, cost: $cost, kind: a, art: $art, text: "Take :gem: :set-dot:", count: $count}
        - {name: Bee, cost: 2, kind: b, art: a.png, text: "$text"}
        - {name: Cat, cost: 3, kind: a, art: art.svg, text: "Take :gem: :set-dot:"}
    """,
    "templates/card.yaml": """
        include: common
        background: "{{ tint[kind] }}"
        draw:
          - use: frame
          - text: {box: [5, 5, 40, 9], value: "{{ name }} {{ cost }}", font: $font}
          - text: {box: [5, 50, 40, 12], value: "{{ text }}", size: 5}
          - image: {box: [5, 20, 20, 20], file: "{{ art }}"}
          - icon: {box: [$icon_x, 20, 9, 9], name: fire}
    """,
    "templates/common.yaml": "parts: {frame: [rect: {box: [4, 4, 45, 60], radius: 3, fill: $frame}]}",
    "templates/back.yaml": 'draw: [text: {box: [5, 5, 40, 9], value: "{{ title }} {{ cards.total }}", font: cinzel}]',
    "templates/die.yaml": 'draw: [text: {value: "{{ piece.face.sign }}", align: center, valign: bottom}]',
    "templates/plan.yaml": "draw: [rect: {fill: $plan}, piece: {of: cards, id: bee}]",
    "book.md": """
        # $heading

        Draw {{ hand }}.

        ![](piece:cards/ant) ![](template:plan "30x30") ![](b.png "9")
    """,
    "art.svg": svg('<image href="linked.png" width="9" height="5"/><rect width="4" height="9" $effect/><filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'),
    "icons/gem.svg": svg('<circle cx="4" cy="4" r="$gem"/>'),
    "icons/LICENSE": "By $artist",
    "icons/set.json": '{"prefix": "set", "icons": {"dot": {"body": "<path d=\'M0 0H9V9Z\'/>", "rotate": $turn}}}',
    "translations/fr.yaml": '- {source: "Take :gem: :set-dot:", translation: "$french :gem:"}',
}  # fmt: skip

# Each name above, each file that may change or be missing, and each option, with its choices.
WORDS = {
    "title": ["One", "Two"], "tint": ["gold", "pink"], "hand": [5, 6], "sign": ["a", "z"],
    "checks": ["{}", "{small_text: no}"], "shape": ["rect", "rounded"], "size": ["poker", "bridge"],
    "kind": ["item", "spell"], "cost": [1, "1.0", "yes"], "count": [1, 2],
    "first_row": ["", '- {name: Ape, cost: 1, kind: a, art: a.png, text: "Take :gem: :set-dot:"}'],
    "art": ["a.png", "b.png", "art.svg", "missing.png"], "text": ["Sting", "Sting ж"],
    "font": ["Oswald", "Cinzel", "fonts/own.ttf"], "icon_x": [30, 300], "frame": ["white", "ivory"],
    "plan": ["red", "blue"], "heading": ["Rules", "Laws"], "effect": ["", 'filter="url(#f)"'],
    "gem": [3, 4], "artist": ["us", "them"], "turn": [0, 1], "french": ["Prends", "Prenez"],
}  # fmt: skip
FILES = {
    "a.png": [png("red"), png("blue")],
    "b.png": [png("red"), png("green")],
    "linked.png": [png("red"), png("navy")],
    "icons/fire.svg": [None, svg('<circle r="9"/>')],
    "fonts/own.ttf": [fontpkg.path(name).read_bytes() for name in ("Bungee", "Alfa Slab One")],
}
OPTIONS = {"lang": [None, "fr"], "low_ink": [False, True], "bleed": [None, 5], "draft": [False, True]}  # fmt: skip
CHOICES = WORDS | FILES | OPTIONS

# In an order in which each shows. A name that comes again moves on to its next choice.
EDITS = """
    title tint hand sign kind cost cost count first_row text frame plan heading gem artist turn a.png
    b.png linked.png icons/fire.svg effect linked.png icon_x first_row checks shape size font font
    fonts/own.ttf art art lang french text first_row lang art draft first_row art draft bleed low_ink cost
"""  # fmt: skip


def outcome(game, state, output):
    options = {name: state[name] for name in OPTIONS}
    try:
        build = punchboard.build(game.load(draft=options.pop("draft")), output, **options)
    except punchboard.GameError as error:
        return {}, error.problems
    return tree(build.folder), build.problems


def written(game, turns):
    state = {name: choices[turns[name] % len(choices)] for name, choices in CHOICES.items()}
    for name, text in TEXTS.items():
        game.write(name, Template(text).substitute(state))
    for name in FILES:
        (game.path / name).unlink(missing_ok=True)
        if state[name]:
            game.write(name, state[name])
    return state


def rebuilt(game, turns):
    state = written(game, turns)
    fresh = game.output.with_name("fresh")
    shutil.rmtree(fresh, ignore_errors=True)
    files, problems = outcome(game, state, game.output)
    fresh_files, fresh_problems = outcome(game, state, fresh)
    assert problems == fresh_problems, json.dumps(turns)
    assert [name for name in files | fresh_files if files.get(name) != fresh_files.get(name)] == []
    return files, problems


def test_every_kind_of_edit_reaches_a_rebuild(game):
    assert set(EDITS.split()) == set(CHOICES)
    turns = dict.fromkeys(CHOICES, 0)
    before = rebuilt(game, turns)
    for edit in EDITS.split():
        turns[edit] += 1
        before, earlier = rebuilt(game, turns), before
        assert before != earlier, edit
        assert before[0] or turns["art"] == 3, before[1]


def test_every_kind_of_edit_reaches_a_proof_from_the_previews_caches(game):
    def proved(state, caches):
        printing = {"bleed": state["bleed"]} if state["bleed"] else {}
        options = Options(
            printing=printing, low_ink=state["low_ink"], lang=state["lang"], caches=caches
        )
        proof = make_proof(
            read_game(game.path, draft=state["draft"], parsed=caches.parsed), options
        )
        pdf = next(PrintFiles(proof).files()) if proof.passes else None
        return (list(proof.problems), pdf), proof.reusable_caches.handed_on()

    turns, caches = dict.fromkeys(CHOICES, 0), Caches()
    # Without a translation, so that templates and their elements are handed on too.
    for edit in ["title", *(edit for edit in EDITS.split() if edit not in ("lang", "french"))]:
        turns[edit] += 1
        state = written(game, turns)
        shutil.rmtree(game.path / "translations")
        again, caches = proved(state, caches)
        assert again == proved(state, Caches())[0], edit


def test_several_edits_at_once_reach_a_rebuild(game):
    chance, turns = Random(6), dict.fromkeys(CHOICES, 0)
    for _ in range(int(os.environ.get("PUNCHBOARD_REBUILDS", "5"))):
        rebuilt(game, turns)
        for edit in chance.sample(list(CHOICES), chance.randint(1, 4)):
            turns[edit] += 1


def test_a_boards_cuts_follow_its_words_when_sheets_are_reused(game):
    def cuts(x, caches):
        game.template(f"draw: [text: {{value: Whole, size: 60, box: [{x}, 5, 80, 30]}}]")
        proof = make_proof(read_game(game.path), Options(caches=caches))
        windows = [sheet.front.placements[0].window for sheet in proof.sections[0].sheets]
        return windows, proof.reusable_caches.handed_on()

    game.game("components: {map: {kind: board, size: 300 x 250 mm, template: card}}")
    before, caches = cuts(20, Caches())
    after, _ = cuts(125, caches)
    assert after == cuts(125, Caches())[0] != before
