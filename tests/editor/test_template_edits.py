"""Edits to templates through the routes, judged by the text that results."""

import pytest

import punchboard
from editing import CARD, Client, Refused, files_in, halves
from punchboard.editor.boxes import shifted
from punchboard.editor.controls import element_controls
from punchboard.elements.registry import ELEMENTS
from punchboard.layout.element import ElementType
from punchboard.layout.properties import Property, number
from punchboard.model.colours import parse_colour
from punchboard.model.source import one_of

BANNER, TITLE, COIN, ROW, RULES = (f"{CARD}#draw/{index}" for index in range(5))


def text_of(game, name=CARD):
    return (game.path / name).read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "by", "now", "expected"),
    [
        ("4", 1.5, 4, "5.5"),
        ("4", -4, 4, "0"),
        ("4", 6, 4, "10"),
        ("100% - 8", -2, 55.5, "100% - 10"),
        ("100% - 8", 8, 55.5, "100%"),
        ("100% - 8", 9, 55.5, "100% + 1"),
        ("100%", -3, 63.5, "100% - 3"),
        ("50%", 2, 30, "50% + 2"),
        ("10%", 6.35, 6.35, "20%"),
        ("44% + 14", 1, 53, "44% + 15"),
        ("3 + 50%", 1, 33, "4 + 50%"),
        ("1.5in", 12.7, 38.1, "2in"),
        ("9pt", 25.4, 3.175, "81pt"),
        ("-2", 1, -2, "-1"),
        ("auto", 2, 10.04, "12"),
    ],
)
def test_a_length_keeps_its_form(typed, by, now, expected):
    assert shifted(typed, by, now) == expected


def test_a_drag_changes_only_its_numbers_and_never_an_expression(deck, client):
    before = text_of(deck)
    client.drag(BANNER, [1, 0, -2, 0])
    client.drag(TITLE, [0, 0, 12.7, 0], rotate=15)
    client.drag(COIN, [0, 3, 0, 0])
    with pytest.raises(Refused, match="an expression sets this circle's x"):
        client.drag(COIN, [1, 0, 0, 0])
    assert text_of(deck) == (
        before.replace("[4, 4, 100% - 8,", "[5, 4, 100% - 10,")
        .replace("1.5in", "2in")
        .replace("      style: label\n", "      style: label\n      rotate: 15\n")
        .replace('}}", 20,', '}}", 23,')
    )


def test_resizing_in_a_row_sets_a_width_that_holds(deck, client):
    first = f"{ROW}/row/draw/0"
    client.edit("set_key", ids=[first], key="grow", value="1")
    client.drag(first, [0, 0, -8, 0], flow=True)
    assert "- rect: {fill: lime, width: 12}" in text_of(deck)
    assert [p["box"][2] for p in client.design["placements"] if p["id"].startswith(f"{ROW}/")] == [
        12,
        28,
    ]


def test_a_value_that_would_not_compile_is_refused(deck, client):
    before = files_in(deck.path)
    for key, value, words in [
        ("size", "huge", "size: expected a length"),
        ("value", "{{ name", "value: "),
        ("value", "", "needs 'value'"),
        ("style", "lable", "did you mean 'label'"),
        ("colour", "red", "did you mean 'color'"),
    ]:
        with pytest.raises(Refused, match=words):
            client.edit("set_key", ids=[TITLE], key=key, value=value)
    assert files_in(deck.path) == before


def test_hiding_keeps_a_condition_and_grouping_keeps_comments(deck, client):
    client.edit("set_key", ids=[COIN], key="when", value="cost > 3")
    before = text_of(deck)
    client.edit("hide", ids=[COIN, BANNER], hidden=True)
    assert not {COIN, BANNER} & {placement["id"] for placement in client.design["placements"]}
    client.edit("hide", ids=[COIN, BANNER], hidden=False)
    assert text_of(deck) == before

    pixels = deck.face("cards/fireball").pixels
    (group,) = client.edit("group", ids=[BANNER, TITLE])["select"]
    assert "  - group:\n      draw:\n        - rect: {box" in text_of(deck)
    assert "        # The title.\n        - text:\n            box:" in text_of(deck)
    assert (deck.face("cards/fireball").pixels == pixels).all()
    client.edit("ungroup", ids=[group])
    assert text_of(deck) == before


def test_a_built_in_template_is_copied_on_its_first_edit_and_looks_the_same(game, serve):
    game.game("""
        components:
          cards: {rows: cards.yaml}
          beasts: {rows: cards.yaml, template: "builtin:creature"}
    """).rows("- {name: Owl, type: Bird, cost: 2, text: Hoot.}")
    before, client = files_in(game.path), Client(serve(game.path))
    for component in ("cards", "beasts"):
        design = client.look(component=component)
        text = next(
            p["id"] for p in design["placements"] if design["layers"][p["id"]]["kind"] == "text"
        )
        assert text.startswith("builtin:")
        client.edit("set_key", ids=[text], key="opacity", value="1")
        assert client.design["picture"] == design["picture"]
        assert client.design["sides"] == design["sides"]
        assert not any(id_.startswith("builtin:") for id_ in client.design["layers"])
    assert text_of(game) == before[CARD].decode()  # The game's own card.yaml was in the way.
    assert "template: card-2" in text_of(game, "game.yaml")
    client.edit("undo"), client.edit("undo")
    assert files_in(game.path) == before


def test_what_else_draws_a_part_or_uses_a_style_is_known(game, serve):
    game.game("""
        components:
          cards: {rows: cards.yaml, template: card, back: back}
          coins: {kind: token, template: plain}
    """)
    game.template(
        "styles: {big: {size: 20}}\nparts: {dot: [{text: {value: o, style: big}}]}", "theme"
    )
    game.template("include: theme\ndraw: [{use: dot}, {use: dot}, {rect: {}}]")
    game.template("include: theme\ndraw: [{text: {value: x, style: big}}]", "back")
    client = Client(serve(game.template("include: theme", "plain").path))

    def reach(**thing):
        found = client.get("reach", component="cards", slot="template", **thing)["reach"]
        return {one["title"]: one["times"] for one in found}

    assert reach(id="templates/theme.yaml#parts/dot/0") == {"Cards": 2}
    assert reach(style="big") == {"Cards": 2, "Cards, back": 1}
    assert reach(id=f"{CARD}#draw/2") == {"Cards": 1}


def test_a_dropped_picture_is_given_to_one_row_and_framed_there(deck, client):
    client.look(row=1)
    (image,) = client.edit("give_picture", halves(), name="ice.png", ids=[], box=[10, 20, 20, 20])[
        "select"
    ]
    client.edit("frame_picture", ids=[image], focus=[1, 0.5], zoom=1.5)
    assert text_of(deck, "cards.csv").splitlines()[:3] == [
        "Name,Cost,Text,image,image_zoom,image_focus",
        "Fireball,4,Burn.,,,",
        'Frost,2,"Chill, then chill again.",art/ice.png,1.5,100% 50%',
    ]
    assert deck.face("cards/frost").at(12, 35) == (0, 0, 255)
    client.look(row=0)
    client.edit("give_picture", halves("lime"), name="ice.png", ids=[image], box=[0, 0, 1, 1])
    assert "Burn.,art/ice-2.png,," in text_of(deck, "cards.csv")
    assert deck.face("cards/fireball").at(12, 35) == (0, 255, 0)


def test_a_panel_of_a_box_is_designed_in_its_own_coordinates(game, serve):
    game.game(
        "components: {box: {kind: box, size: [60, 90, 20], style: tuck, template: card, back: rear}}"
    )
    game.template("draw: [{rect: {box: [2, 2, 5, 5], fill: red}}]")
    client = Client(serve(game.template("draw: [{circle: {box: [1, 1, 4, 4]}}]", "rear").path))
    assert client.look(side="back")["template"] == "templates/rear.yaml"
    client.drag("templates/rear.yaml#draw/0", [3, 0, 0, 0])
    assert client.design["placements"][0]["box"] == [4, 1, 4, 4]
    assert client.look(side="left")["shape"]["size"][0] < 22


def test_an_svg_template_is_left_to_its_own_program(game, serve):
    game.game("components: {cards: {rows: cards.yaml, template: drawn.svg}}")
    game.write(
        "templates/drawn.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9"><rect x="5" y="5" width="50" height="20" fill="gold"/><text x="8" y="15" font-size="5">{{ name }}</text></svg>',
    )
    client = Client(serve(game.path))
    with pytest.raises(Refused, match="its own program"):
        client.edit("remove", ids=client.look()["top"])
    client.edit("set_cells", table="cards", cells=[{"row": 0, "column": "name", "value": "Two"}])
    assert punchboard.load(game.path).components["cards"].rows[0].id == "two"


def test_a_new_element_gets_its_controls_from_its_declaration(monkeypatch):
    keys = {
        "glow": Property(parse_colour),
        "rays": Property(number(), 8),
        "way": Property(one_of("in", "out")),
    }
    monkeypatch.setitem(ELEMENTS, "sun", ElementType(keys, lambda job: []))
    found = {one["key"]: one for one in element_controls()["sun"]["controls"]}
    assert [found[key]["control"] for key in (*keys, "when")] == [
        "colour",
        "number",
        "choice",
        "expression",
    ]
    assert (found["rays"]["default"], found["way"]["choices"]) == ("8", ("in", "out"))
