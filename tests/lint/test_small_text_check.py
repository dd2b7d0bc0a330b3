import pytest

SENTENCE = "Draw two cards and then discard one of them, or else lose your next turn"


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ("value: Label, size: 5", "5 pt"),
        ("value: Label, size: 6", None),
        (f"value: '{SENTENCE}', size: 6.5", "6.5 pt"),
        (f"value: '{SENTENCE}', size: 7", None),
        ("value: Label, size: 10, scale: 0.4", "4 pt"),
        ("value: Label, size: 4, scale: 2", None),
        ("value: Label, size: 5, curve: 20", "5 pt"),
        ("value: '· · ·', size: 4", None),
    ],
)
def test_text_is_judged_at_its_printed_size(draw, warnings, keys, told):
    draw(f"text: {{box: [16, 20, 30, 20], {keys}}}")
    assert [f"prints at {told}," in w for w in warnings("small_text")] == [True] * bool(told)


def test_text_that_shrank_is_located_at_its_row(game, draw, warnings):
    game.rows([{"name": "Short", "text": "Go"}, {"name": "Long", "text": SENTENCE}])
    draw("text: {value: '{{ text }}', box: [10, 20, 25, 6], min_size: 3}")
    [warning] = warnings("small_text")
    assert warning.startswith("cards.yaml:2:3: warning: on 'Long' in cards, 'Draw two")
    assert "templates/card.yaml:2:" in warning


def test_a_miniature_is_a_picture(game, draw):
    game.game("components: {cards: {template: card}, aid: {template: aid}}")
    draw("text: {value: Fireball, box: [10, 10, 40, 10]}")
    draw(*["piece: {of: cards, box: [0, 0, 10, 14], rotate: 3}"] * 2, name="aid")
    assert [problem for problem in game.problems() if "Fireball" in problem] == []
