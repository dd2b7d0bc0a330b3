import pytest

from tables import printed, said


@pytest.mark.parametrize(
    "typed", ["#ff0000", "{fire}", "+1", "1.10", "no", "010", "3:1", "007", "1e3", "1_000"]
)
def test_it_prints_as_it_was_typed(game, typed):
    loaded = game.rows(f"- text: {typed}").load()
    assert (printed(loaded), said(loaded)) == ([{"text": typed}], "")


def test_a_placeholder_that_names_nothing_prints_as_typed_with_a_note(game):
    loaded = game.rows("- text: {{ other }}").load()
    assert printed(loaded) == [{"text": "{{ other }}"}]
    assert said(loaded) == (
        "cards.yaml:1:9: note: 'other' is no field or value, so it prints as typed, with its braces"
    )


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("text: Draw: 2", 'text: "Draw: 2"'),
        ("text: *Flying*", 'text: "*Flying*"'),
        ("text: **Flying** high", 'text: "**Flying** high"'),
        ("text: *Flying", 'text: "*Flying"'),
        ("text: {{ name }} wins", 'text: "{{ name }} wins"'),
        ("text: [Tap] Draw", 'text: "[Tap] Draw"'),
        ('text: "Run" he said', r'text: "\"Run\" he said"'),
        ("text: @home", 'text: "@home"'),
        ("text: !Boom now", 'text: "!Boom now"'),
        ("text: &co ltd", 'text: "&co ltd"'),
        ("name: B", "'name' is given twice, here and on line 1"),
        ('text: "C:\\art\\x.png"', "use single quotes"),
        ('text: "never closed', "never closed"),
    ],
)
def test_the_error_shows_the_fix(game, line, fix):
    error = game.rows(f"- name: A\n  {line}\n").error()
    assert error.startswith("cards.yaml:2:")
    assert fix in error


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("- name: A\n\tcost: 1", "does not allow tabs"),
        ("- name: A\n  cost:1\n  text: b", "space after"),
        ("- name:\xa0A\n  cost: 1", "1:8: error: this is a no-break space"),
        ("- name:A", "lines of 'key: value'"),
        ("name: A\ncost: 1", "each item starting with '- '"),
        ("- {name: A, text: Draw, then discard}", "quote text that has a comma"),
        ("- name: A\n---\n- name: B", "second document"),
        ("- name: A\x07", "U+0007"),
    ],
)
def test_a_slip_of_structure_is_named(game, rows, message):
    assert message in game.write("cards.yaml", rows.encode()).error()


def test_text_lost_to_a_comment_is_a_warning(game):
    assert 'text: "Win the #1 prize"' in said(game.rows("- text: Win the #1 prize").load())


def test_empty_values_inside_braces_are_no_slip(game):
    loaded = game.rows("""- {"id": "a", "text": "", 'it''s': '', cost: , b c: ""}""").load()
    assert printed(loaded) == [{"id": "a", "text": "", "it's": "", "cost": "", "b c": ""}]


def test_anchors_and_merges(game):
    loaded = game.rows("- &wolf {name: Wolf, cost: 2}\n- {<<: *wolf, name: Cub}").load()
    assert printed(loaded)[1] == {"name": "Cub", "cost": "2"}


def test_aliases_and_nesting_have_limits(game):
    lines = [f"- &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(8)]
    assert "5,000,000 values" in game.rows("\n".join(["- &a0 [x]", *lines])).error()
    assert "64 levels" in game.rows("- a: " + "[" * 70 + "]" * 70).error()


@pytest.mark.parametrize(
    ("rows", "start"),
    [
        ("// to do\n// more\n- name: A\n", "1:1: error: // starts no comment"),
        ("- name: A\n/* old: yes\n*/\n- name: B\n", "2:1: error: /* starts no comment"),
        ("<!-- deck -->\n\n\ncards:\n- name: A\n", "1:1: error: <!-- starts no comment"),
        ('- name: "A" // best\n', "1:13: error: // starts no comment"),
        ("- name: A\n  // cost: 3\n", "2:3: warning: // starts no comment"),
        ("- name: A\n  text: Go\n    // too good\n", "3:5: warning: // starts no comment"),
        ('- text: "Go\n  cost: 1\n- text: "Stop"\n', "1:9: error: this quotation mark is not"),
        ("- text: 'Tis so\n- text: it's not\n", "1:9: error: this quotation mark is not"),
        ('- text: "Go\n- text: Move 6"\n', "1:9: warning: this quotation mark is not"),
    ],
)
def test_a_slip_is_reported_once_and_where_it_starts(game, rows, start):
    (problem,) = game.rows(rows).problems()
    assert problem.startswith(f"cards.yaml:{start}")


def test_text_of_several_lines_may_look_like_a_comment_or_a_key(game):
    rows = '- text: |\n    // one\n- text: "Choose.\n    Red: go"\n'
    assert game.rows(rows).problems() == []
