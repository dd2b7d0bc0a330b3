import pytest

DIAMOND = "size: 60, outline: 'M5 0 L10 5 L5 10 L0 5 Z'"


@pytest.mark.parametrize(
    ("keys", "is_unsafe"),
    [
        ("box: [1, 20, 40, 10]", True),
        ("box: [10, 0.5, 40, 10]", True),
        ("box: [10, 20, 52.5, 10], align: right", True),
        ("box: [10, 70, 40, 18.5], valign: bottom", True),
        ("box: [70, 20, 40, 10]", True),
        ("box: [3.2, 3.2, 57.1, 82.5], italic: yes", False),
        ("align: center, valign: middle", False),
        ("box: [5, 5, 12, 4], rotate: 90", True),
        ("box: [0, 40, 12, 4], rotate: 90", False),
        ("box: [1, 20, 40, 10], clip: {points: [[4, 0], [40, 0], [40, 10], [4, 10]]}", False),
    ],
)
def test_it_is_the_ink_that_must_keep_clear_of_the_cut(draw, warnings, keys, is_unsafe):
    draw(f"text: {{value: jumping, {keys}}}")
    assert len(warnings("margin")) == is_unsafe


def test_the_distance_that_is_told_is_the_printed_one(game, draw, warnings):
    draw("text: {value: Hello, size: 20, box: [1, 20, 40, 10]}")
    [warning] = warnings("margin")
    told = float(warning.split(" is ")[1].split(" mm from the cut")[0])
    assert told == pytest.approx(game.face().bounds()[0], abs=0.12)


@pytest.mark.parametrize("keys", ["size: 60, shape: round", "size: [60, 52], shape: hex", DIAMOND])
@pytest.mark.parametrize(
    ("corner", "is_unsafe"), [("4, 4", True), ("9, 9", True), ("22, 22", False)]
)
def test_the_margin_follows_the_outline(piece, draw, warnings, keys, corner, is_unsafe):
    piece(keys)
    draw(f"text: {{value: Hi, box: [{corner}, 20, 10]}}")
    assert len(warnings("margin")) == is_unsafe


@pytest.mark.parametrize(("radius", "is_unsafe"), [(28, True), (24, False)])
def test_curved_text_is_one_text(piece, draw, warnings, radius, is_unsafe):
    piece("size: 60, shape: round")
    draw(
        f"text: {{value: Round the rim, box: [0, {28 - radius}, 60, 4], curve: {radius}, "
        "align: center, valign: middle}"
    )
    assert ["'Round the rim'" in warning for warning in warnings("margin")] == [True] * is_unsafe


def test_a_back_has_the_mirrored_outline(piece, draw, warnings):
    piece("size: 60, outline: 'M0 0 L10 0 L0 10 Z', back: card")
    draw("text: {value: Hi, box: [5, 30, 10, 10]}")
    [warning] = warnings("margin")
    assert "on thing (back), 'Hi' runs over the cut" in warning


@pytest.mark.parametrize(("x", "is_unsafe"), [(1.6, False), (0.3, True)])
def test_a_tiny_token_needs_less(piece, draw, warnings, x, is_unsafe):
    piece("kind: token, size: 16")
    draw(f"text: {{value: Hi, box: [{x}, 6, 10, 5]}}")
    assert ["keep text 1.3 mm inside" in w for w in warnings("margin")] == [True] * is_unsafe


@pytest.mark.parametrize(("x", "is_unsafe"), [(0.5, True), (5, False)])
def test_a_fold_has_a_margin_too(piece, draw, warnings, x, is_unsafe):
    piece("kind: box, style: tuck, size: [60, 90, 20]")
    draw(f"text: {{when: piece.side == 'front', value: Hi, box: [{x}, 30, 10, 5]}}")
    assert ["(panel front), 'Hi' is 0." in w for w in warnings("margin")] == [True] * is_unsafe


@pytest.mark.parametrize(("box", "is_unsafe"), [("3, 4, 8, 5", True), ("13, 14, 8, 5", False)])
def test_a_triangular_panel_is_not_its_box(piece, draw, warnings, box, is_unsafe):
    piece("kind: die, faces: 8, size: 30")
    draw(f"text: {{value: '{{{{ piece.face }}}}', box: [{box}]}}")
    assert len(warnings("margin")) == is_unsafe
