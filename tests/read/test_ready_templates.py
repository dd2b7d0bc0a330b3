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
