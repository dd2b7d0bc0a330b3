import pytest

TITLE = "text: {value: Fireball, size: 20, box: [10, 20, 45, 30]}"


@pytest.mark.parametrize(
    ("keys", "collides"),
    [
        ("value: Costly, box: [15, 22, 30, 10]", True),
        ("value: Costly, box: [10, 20, 45, 30], valign: bottom", False),
        ("value: Costly, box: [10, 20, 45, 30], align: right", False),
        ("value: Costly, box: [10, 25.7, 30, 10]", False),
        ("value: Long and costly, box: [5, 31, 24, 4]", False),
        ("value: Long and costly, box: [5, 31, 24, 4], rotate: 90", True),
        ("value: A long and costly spell, box: [8, 13, 40, 4]", False),
        ("value: A long and costly spell, box: [8, 13, 40, 4], curve: 10", True),
        ("value: Fireball, size: 20, box: [10.4, 20.4, 45, 30], color: red", False),
        ("value: Fireball, size: 20, box: [14, 22, 45, 30]", True),
    ],
)
def test_only_ink_on_ink_is_an_overlap(draw, warnings, keys, collides):
    draw(TITLE, f"text: {{{keys}}}")
    assert len(warnings("overlap")) == collides


def test_the_warning_names_both_texts(draw, warnings):
    draw(TITLE, "text: {value: Costly, box: [15, 22, 30, 10]}")
    [warning] = warnings("overlap")
    assert warning.startswith("templates/card.yaml:3:")
    assert "'Costly' is printed over 'Fireball' (from templates/card.yaml:2:" in warning


def test_text_may_stand_inside_a_letter(draw, warnings):
    middle = "align: center, valign: middle"
    draw(f"text: {{value: O, size: 110, {middle}}}", f"text: {{value: '7', {middle}}}")
    assert warnings("overlap") == []


def test_the_joined_letters_of_curved_text_do_not_overlap(draw, warnings):
    draw("text: {value: Winning, font: Oleo Script, size: 20, curve: -12, box: [15, 30, 35, 10]}")
    assert warnings("overlap") == []


def test_repeats_of_one_element_can_overlap(draw, warnings):
    draw("text: {repeat: 3, value: 'No. {{ item }}', box: ['{{ 10 + 3 * item }}', 20, 30, 9]}")
    assert len(warnings("overlap")) == 1


@pytest.mark.parametrize(("fill", "collides"), [("white", False), ("'#ffffff40'", True)])
def test_a_panel_between_them_hides_the_lower(draw, warnings, fill, collides):
    panel = f"rect: {{box: [14, 19, 30, 10], fill: {fill}}}"
    draw(TITLE, panel, "text: {value: Costly, box: [15, 22, 30, 10]}")
    assert len(warnings("overlap")) == collides


@pytest.mark.parametrize(
    ("keys", "collides"), [("opacity: 0.1", False), ("color: wheat", False), ("color: navy", True)]
)
def test_text_may_lie_on_a_watermark(draw, warnings, keys, collides):
    middle = "align: center, valign: middle"
    draw(
        f"text: {{value: M, size: 90, {middle}, {keys}}}",
        f"text: {{value: Pay the bank at once, {middle}}}",
    )
    assert len(warnings("overlap")) == collides


def test_a_pile_of_thousands_stops_the_checks_and_says_so(draw, warnings):
    draw("text: {value: Pile, box: [10, 20, 45, 30], repeat: 3000}")
    [warning] = warnings("overlap")
    assert "piled on one spot" in warning


def test_thousands_side_by_side_are_all_checked(game, warnings):
    game.game("components: {map: {kind: board, size: 500 x 500, template: card}}")
    label = "box: ['{{ 9 + item % 60 * 8 }}', '{{ 9 + item // 60 * 8 }}', 7, 7]"
    game.template(
        f"""
        draw:
          - text: {{value: Hex, size: 8, repeat: range(3000), {label}}}
          - text: {{value: Last, size: 8, box: [9, 9, 7, 7]}}
        """
    )
    [warning] = warnings("overlap")
    assert "'Last' is printed over 'Hex'" in warning
