import pytest

from support import page_texts, pages
from tables import said

GAME = "components: {cards: {template: 'builtin:creature', rows: cards.csv}}"


def test_fields_are_found_under_other_headings(game):
    table = "Name,Effect,Flavor text,Couleur,ATK,HP,Rarity\nImp,Bite.,Small.,blue,17,23,rare"
    game.game(GAME).write("cards.csv", table)
    pdf = game.pdf()
    assert [
        word for word in ("Bite.", "Small.", "17", "23") if word not in page_texts(pdf)[-1]
    ] == []
    assert pages(pdf)[-1].bounds((0, 0, 200), tolerance=30)
    assert "builtin:creature ignores 'Rarity', as it draws only name," in said(game.load())


def test_a_column_that_would_stop_the_build_is_ignored_and_named(game):
    game.game(GAME).write("cards.csv", "Name,Type,Colour,Artwork\nImp,Foe,muddy,by Ann")
    assert game.problems() == []
    assert "ignores 'Colour' and 'Artwork'" in said(game.load())


@pytest.mark.parametrize(
    "name", ["token", "hex-tile", "resource", "event", "creature", "trading-card", "playing-card"]
)
def test_lettering_passes_on_any_colour(game, name):
    kind = "kind: token, size: 25, " if name == "token" else ""
    game.game(f"components: {{cards: {{{kind}template: 'builtin:{name}', rows: cards.yaml}}}}")
    colours = ["darkorange", "white", "yellow", "steelblue", "#949494", "red", "black", "#0000ff20"]
    fields = {"name": "Fish", "type": "Food", "icon": "fish", "rank": 2, "suit": "clubs"}
    game.rows([{**fields, "color": colour} for colour in colours])
    assert [p for p in game.problems() if "contrast" in p or "error" in p] == []
