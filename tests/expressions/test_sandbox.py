import pytest


@pytest.mark.parametrize(
    "source",
    [
        "cards.table",
        "cards.__class__",
        "cards['_candidates']",
        "cards.jab.place",
        "cards.jab.fields",
        "cards.where.__self__",
        "cards.entry('jab')",
        "dice(1).weights",
        "cards.track().joined(cards.track())",
        "'{0.table}'.format(cards)",
        "'a'.ljust(9)",
        "price.numerator",
        "players.append(1)",
        "colours.pop('spell')",
        "cards | map(attribute='place')",
        "cards | attr('table')",
        "['x'] | map('our:formula', {})",
        "lipsum()",
        "{% include 'game.yaml' %}",
        "{% import 'game.yaml' as x %}",
        "{% macro m() %}{% endmacro %}",
        "{% for x in [1] recursive %}{% endfor %}",
        "{% set colours.spell = 1 %}",
    ],
)
def test_only_the_games_own_data_is_in_reach(ask, source):
    assert ask.fault(source)
    assert ask("players") == [2, 4]
    assert ask("colours.spell") == "blue"


def test_a_format_shows_a_row_as_its_id(ask):
    assert ask("'%r' | format(cards.jab)") == "'jab'"


_LONG = "{% set long = range(1000) | join | replace('1', range(1000) | join) %}"


@pytest.mark.parametrize(
    "source",
    [
        "range(1000001)",
        "range(10 ** 30)",
        "[0] * 10 ** 9",
        "[[0] * 1001] * 1000",
        "range(2000) | join(range(2000) | join)",
        "{% for a in range(1001) %}{% for b in range(1001) %}{% endfor %}{% endfor %}",
        "{% set a = [1, 1] %}" + "{% set a = [a, a] %}" * 40 + "{{ a }}",
        "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 40,
        _LONG + "{% for n in range(9) %}{{ long }}{% endfor %}",
        _LONG + "{{ (['a'] * 100000) | map('replace', 'a', long) }}",
    ],
)
def test_a_million_items_is_the_limit(ask, source):
    assert "passes the limit of 1,000,000 items" in ask.fault(source)


def test_the_limit_itself_is_allowed(ask):
    assert len(ask("range(1000000)")) == 1_000_000


@pytest.mark.parametrize(
    "source",
    [
        "{% for n in range(1000) %}{% set x = range(900000) %}{% endfor %}",
        _LONG + "{% for n in range(100000) %}{% set x = long[1:] %}{% endfor %}",
        _LONG + "{% for n in range(100000) %}{% if 'z' in long %}{% endif %}{% endfor %}",
    ],
)
def test_work_inside_a_loop_adds_up(ask, source):
    assert "too large" in ask.fault(source)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("9 ** 9 ** 9 ** 9 ** 9", "too large"),
        ("2 ** (10 ** 20)", "too large"),
        ("1e400", "too large"),
        ("(-8) ** 0.5", "not a number that can be printed"),
        ("'%999999999d' | format(1)", "at most three digits"),
        ("'%999999999d' % 1", "cannot work out"),
        ("(" * 500 + "1" + ")" * 500, "too long or too deeply nested"),
    ],
    ids=lambda text: text[:20],
)
def test_other_huge_things_are_refused(ask, source, message):
    assert message in ask.fault(source)


def test_each_expression_has_its_own_allowance(ask):
    for _ in range(2):
        assert ask.text("{% for n in [0] * 600000 %}{% endfor %}done") == "done"
