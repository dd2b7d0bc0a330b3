import re

import pytest

import punchboard
from punchboard.lint.checks import CHECK_NAMES
from support import ROOT, run

FAINT_AT_THE_EDGE = "text: {value: '{{ id }}', box: [1, 20, 40, 10], color: yellow}"


@pytest.fixture
def settings(game, draw):
    def write(top="{}", own="{}"):
        draw(FAINT_AT_THE_EDGE)
        game.game(
            f"checks: {top}\ncomponents:\n"
            f"  first: {{template: card, checks: {own}}}\n  second: {{template: card}}"
        )

    return write


@pytest.mark.parametrize("off", ["off", "no", "false", "OFF"])
def test_one_check_is_turned_off_at_a_time(settings, warnings, off):
    settings(top=f"{{margin: {off}}}")
    assert (len(warnings("margin")), len(warnings("contrast"))) == (0, 2)


@pytest.mark.parametrize(("top", "own", "left"), [("on", "off", "second"), ("off", "on", "first")])
def test_a_component_s_setting_wins(settings, warnings, top, own, left):
    settings(f"{{margin: {top}}}", f"{{margin: {own}}}")
    [warning] = warnings("margin")
    assert f"on {left}," in warning


def test_an_accepted_warning_is_shown_and_passes_strict(game, settings):
    settings("{margin: {accept: it is cut by laser}}")
    assert run("check", game.path, "--strict").exit_code == 1
    settings("{margin: {accept: it is cut by laser}, contrast: off}")
    result = run("check", game.path, "--strict")
    assert result.exit_code == 0
    assert "(accepted: it is cut by laser)" in " ".join(result.stderr.split())


@pytest.mark.parametrize(
    ("top", "told"),
    [
        ("{margins: off}", "did you mean 'margin'?"),
        ("{margin: 2}", "expected off, on or {accept: a reason}"),
        ("{margin: [off]}", "expected off, on or {accept: a reason}"),
        ("{margin: {acept: why}}", "did you mean 'accept'?"),
        ("{margin: {accept: }}", "needs 'accept'"),
        ("{margin: {accept: yes}}", "takes a reason"),
        ("{margin: {accept: [a, b]}}", "text"),
        ("off", "must be lines of 'key: value'"),
    ],
)
def test_a_bad_setting_is_a_located_error(game, settings, top, told):
    settings(top)
    error = game.error()
    assert error.startswith("game.yaml:3:")
    assert told in error


def test_one_fault_on_many_cards_is_one_warning(game, draw, warnings):
    game.rows({"name": f"Card {n}"} for n in range(200))
    draw(FAINT_AT_THE_EDGE)
    [warning] = warnings("contrast")
    assert warning.startswith("templates/card.yaml:2:")
    assert "on 'Card 0' in cards and 199 more cards" in warning


def test_a_rule_book_s_style_is_one_warning(game, warnings):
    game.game("components: {book: {kind: booklet, text: rules.md, template: page}}")
    game.write("rules.md", "One.\n\nTwo.\n\n---\n\nThree.\n\nFour.")
    game.template("margin: 12\nstyles: {body: {color: silver}}", "page")
    [warning] = warnings("contrast")
    assert warning.startswith("rules.md:1:")
    assert "on book (page 1) and 1 more page" in warning


def test_low_ink_faces_are_checked_as_they_print(game, warnings):
    game.template(
        """
        let: {paper: navy}
        low_ink: {let: {paper: white}}
        background: "{{ paper }}"
        draw: [text: {value: Hello, box: [9, 9, 30, 9], color: white}]
        """
    )
    assert warnings("contrast") == []
    [warning] = warnings("contrast", low_ink=True)
    assert "with --low-ink" in warning


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_starter_game_is_clean(low_ink):
    assert list(punchboard.check(ROOT / "content" / "_starter", low_ink=low_ink)) == []


@pytest.mark.parametrize(
    "keys",
    [
        *(f"kind: {kind}" for kind in ("card", "tile", "token", "money", "board", "spinner")),
        *(f"kind: die, faces: {faces}" for faces in (4, 6, 8, 12, 20)),
        "kind: standee",
        "kind: token, shape: round, rows: [{name: Poison, icon: skull}]",
        "kind: token, shape: hex, size: [25, 21.6], rows: [{name: Poison, icon: skull}]",
        "kind: box, size: [120, 90, 30]",
        "kind: box, style: tuck, size: [65, 90, 12]",
    ],
)
@pytest.mark.parametrize("low_ink", [False, True])
def test_the_built_in_templates_are_clean(game, keys, low_ink):
    game.game(f"components: {{thing: {{{keys}}}}}")
    problems = punchboard.check(game.path, low_ink=low_ink)
    assert [str(problem) for problem in problems if problem.level != "note"] == []


def test_the_manual_lists_every_check():
    manual = (ROOT / "docs" / "print-checks.md").read_text().split("## Turning")[0]
    assert tuple(re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE)) == CHECK_NAMES
