import pytest

from punchboard.drawing.nodes import Text
from punchboard.drawing.traversal import find
from text.typeset import VOCABULARY, fronts, lines, said, shapes, with_text, word

RED, BLUE, LIME, MAGENTA = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 0, 255)
DECK = "components: {cards: {template: card, rows: cards.yaml}}\n"
PIPS = 'draw: [pips: {box: [5, 5, 50, 6], value: "{{ cost }}"}]'


def lettering(face):
    return [text.label for text, _ in find(Text, face.art) if text.is_caption]


def in_order(face, **colours):
    found = [(box.x, name) for name, colour in colours.items() for box in shapes(face, colour)]
    return "".join(name for _, name in sorted(found))


def test_a_symbol_has_its_own_colour_and_sits_on_the_baseline(game):
    with_text(game.game(VOCABULARY), "Pay {F} or {12}, not \\{W}.", size="6mm", color="gray")
    (face,) = fronts(game)
    (flame,), (disc,) = shapes(face, RED), shapes(face, LIME)
    pay = word(face, "Pay")
    assert pay.right < flame.x < flame.right < word(face, "or").x < disc.x
    assert 0 <= flame.bottom - pay.baseline < 0.8 and 0 <= disc.bottom - pay.baseline < 0.8
    assert (lettering(face), said(face)) == (["12"], "Pay or , not {W}.")


def test_a_symbol_may_be_a_picture_a_part_or_a_plain_word(game):
    game.game(
        DECK
        + 'symbols: {"{{GRASS}}": {image: g.svg}, "<#>": {part: coin}, wood: {icon: tree, color: blue}}'
    )
    game.write("g.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><rect width="2" height="1" fill="lime"/></svg>')  # fmt: skip
    game.rows([{"name": "One", "text": "{{GRASS}} <7> wood woodland"}]).template("""
        parts: {coin: [circle: {fill: red}, text: "{{ number + 1 }}"]}
        draw: [text: {box: [5, 5, 50, 20], value: "{{ text }}"}]
    """)
    (face,) = fronts(game)
    assert in_order(face, G=LIME, C=RED, W=BLUE) == "GCW"
    assert shapes(face, LIME)[0].width == pytest.approx(2 * shapes(face, LIME)[0].height)
    assert (lettering(face), said(face)) == (["8"], "woodland")


def test_a_symbol_never_parts_from_its_number_or_its_punctuation(game):
    texts = ["i " * n + "gain +3 (ATK), then go" for n in range(8, 34)]
    faces = fronts(with_text(game.game(VOCABULARY), *texts, box=[5, 5, 30, 70]))
    assert len({tuple(line.replace("i ", "") for line in lines(face)) for face in faces}) > 3
    for face in faces:
        (sword,), number = shapes(face, MAGENTA), word(face, "+3")
        assert sword.y < number.baseline == word(face, ",").baseline < sword.bottom + 1


def test_a_token_like_the_others_gets_a_warning_with_the_nearest(game):
    with_text(game.game(VOCABULARY), "Gain (ATT).", "Pay {Q}.", "Draw (at most) one (or two).")
    first, second = game.problems()
    assert first.startswith("cards.yaml:1:") and "did you mean '(ATK)'?" in first
    assert second.startswith("cards.yaml:2:") and "'{Q}' is not one of the game's symbols" in second


def test_a_style_that_is_missing_is_not_taken_for_a_symbol(game):
    (warning,) = with_text(game.game(VOCABULARY), "[Rage]{ability}: draw.").problems()
    assert "'ability' is not a style of the template" in warning


@pytest.mark.parametrize(
    ("declared", "message"),
    [
        ('"{F}": {icon: firre}', "did you mean 'fire'"),
        ('"{F}": {icon: fire, image: a.png}', "give it only one"),
        ('"{F}": {part: flame}', "drawn by the part 'flame'"),
        ('"{F}": {image: none.png}', "none.png"),
        ('"{F}": {icon: fire, size: 3mm}', "such as 120%"),
    ],
)
def test_a_faulty_symbol_is_reported_where_it_is_declared(game, declared, message):
    error = with_text(game.game(f"{DECK}symbols:\n  {declared}"), "Pay {F}.").error()
    assert error.startswith("game.yaml:5:") and message in error


def test_a_cost_becomes_pips_however_it_is_written(game):
    costs = ["2WW", "{2}{W}{W}", "2 w, w", 2, "10FW", ""]
    game.game(VOCABULARY).template(PIPS).rows([{"name": n, "cost": c} for n, c in enumerate(costs)])
    found = [(in_order(f, N=LIME, W=BLUE, F=RED), *lettering(f)) for f in fronts(game)]
    assert found == [*[("NWW", "2")] * 3, ("N", "2"), ("NFW", "10"), ("",)]
    assert not [problem for problem in game.problems() if "symbols" in problem]


def test_a_cost_in_words_and_a_slip_in_one(game):
    game.game(DECK + "symbols: {wood: {icon: tree, color: red}, stone: {icon: cube, color: blue}}")
    game.template(PIPS).rows("[{name: A, cost: wood wood stone}, {name: B, cost: wood stnoe}]")
    assert in_order(fronts(game)[0], W=RED, S=BLUE) == "WWS"
    (warning,) = game.problems()
    assert "'B': 'stnoe' is not one of the game's symbols" in warning and "'stone'?" in warning


def test_a_cost_needs_no_declared_symbols(game):
    game.template(PIPS).rows("[{name: A, cost: 10WW}, {name: B, cost: 2 gold}]")
    assert [lettering(face) for face in fronts(game)] == [["10", "W", "W"], ["2", "gold"]]
    assert game.problems() == []


def test_pips_shrink_to_their_box_until_they_are_too_small(game):
    game.game(VOCABULARY).template(PIPS).rows([{"name": "A", "cost": "W" * 16}])
    assert max(box.right for box in shapes(fronts(game)[0], BLUE)) <= 55
    assert "too small to read" in game.rows([{"name": "A", "cost": "W" * 40}]).error()
