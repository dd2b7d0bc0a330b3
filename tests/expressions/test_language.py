from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard.expressions.language import Language, SyntaxFault
from punchboard.expressions.unparse import source_of


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("200 / 2", "100"),
        ("100 * 1.1", "110"),
        ("0.1 + 0.2 == 0.3", "yes"),
        ("1 / 3", "0.3333"),
        ("1 / 3 * 3", "1"),
        ("1 / 64", "0.015625"),
        ("2 ** -2", "0.25"),
        ("7 // 2 ~ ' ' ~ 7 % 2", "3 1"),
        ("1e3 + 1e-3", "1000.001"),
        ("0.00000000000000001 * 10 ** 17", "1"),
        ("-price", "-1.1"),
        ("round(2.5) ~ round(-2.5) ~ round(1.005, 2)", "3-31.01"),
        ("floor(-0.5) ~ ceil(0.5) ~ abs(-2)", "-112"),
        ("min(3, 1.5) ~ max(players)", "1.54"),
        ("sqrt(2)", "1.4142"),
        ("cos(90) + sin(30)", "0.5"),
        ('mm("2in")', "50.8"),
        ("12500 | thousands", "12,500"),
        ('1234.5 | thousands(" ")', "1 234.5"),
        ("2.5 | fixed(2)", "2.50"),
        ("(-0.001) | fixed(2)", "0.00"),
        ("(1 / 3) | percent(1)", "33.3%"),
        ("bonus | signed", "+1"),
        ('"3" | signed', "+3"),
        ('"%03d and %s" | format(7, [1, 2])', "007 and 1, 2"),
        ("cmyk(0, 100 / 8, hand, 100)", "cmyk(0, 12.5, 5, 100)"),
        ("player_counts", "2, 3, 4"),
    ],
)
def test_arithmetic_is_exact(ask, source, printed):
    assert ask.shown(source) == printed
    assert ask.text("<{{ " + source + " }}>") == f"<{printed}>"


@given(*[st.decimals(-1000, 1000, places=3)] * 3)
def test_decimals_behave_as_fractions(ask, a, b, c):
    assert ask(f"({a}) * ({b}) - ({c}) / 7") == Fraction(a) * Fraction(b) - Fraction(c) / 7


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("bonus ~ ' ' ~ price ~ ' ' ~ agent ~ ' ' ~ shut", "+1 1.10 007 No"),
        ("[bonus, price] | join('/')", "+1/1.10"),
        ("max(price, bonus)", "1.10"),
        ("bonus + price + agent", "9.1"),
        ("agent == 7 and price > 1 and '12' > 9 and '12' > '9'", "yes"),
        ("'open' if not shut else 'closed'", "open"),
        ("shut == false and shut == no and shut != yes", "yes"),
        ("agent | length", "3"),
        ("agent[:2]", "00"),
        ("TRUE and Yes and not FALSE and not NO", "yes"),
        ("agent.startswith('00')", "yes"),
        ("true | upper", "YES"),
        ("['a', 'b'] | upper", "A, B"),
    ],
)
def test_values_print_as_typed_and_still_serve(ask, source, printed):
    assert ask.shown(source) == printed


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("bag.items ~ bag.values ~ bag.keys", "345"),
        ("items.key.values + items.key.items", "9"),
        ("items.total", "2"),
        ("items.track.name", "Track"),
        ("items.track()", "a board of 2 spaces"),
        ("range ~ ': ' ~ range(range)", "3: 0, 1, 2"),
        ("colours | items | first | last", "red"),
        ("colours.values() + (colours | keys)", "red, blue, attack, spell"),
        ("by_level[2] ~ {1: 'x'}['1'] ~ {0.5: 'y'}[1 / 2]", "highxy"),
        ("row['Mana cost'] | default('none')", "none"),
        ("self + 1", "3"),
        ("nowhere | default(4)", "4"),
        ("nowhere is defined", "no"),
    ],
)
def test_a_name_is_never_hidden_by_one_of_the_languages_own(ask, source, printed):
    assert ask.shown(source, "fireball") == printed


def test_a_name_with_two_meanings_must_be_spelt_out(ask):
    assert ask.fault("hand + 1", "jab") == (
        "'hand' has more than one meaning; write row.hand for the field or values.hand for the value"
    )
    assert ask("row.hand ~ values.hand", "jab") == "left5"
    assert ask("hand") == 5


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("{% for c in cards %}{{ loop.index }}{{ c.name[0] }}{% endfor %}", "1F2J3F"),
        ("{% for k, v in colours | items %}{{ k }}={{ v }};{% endfor %}", "attack=red;spell=blue;"),
        ("{% if hand %}{% set twice = 2 * hand %}{{ twice }}{% endif %}", "10"),
        ("{% if not hand %}{% set range = 1 %}{% endif %}{{ range }}", "3"),
        ("{% if hand %}{% set x = 1 %}{% else %}{% set x = 2 %}{% endif %}{{ x }}", "1"),
        ("{% for range in [] %}{% else %}{{ range }}{% endfor %}", "3"),
        ("{% for n in [1, 2] %}{{ range }}{% set range = n %}{% endfor %}{{ range }}", "333"),
        (
            "{% for n in range(5) if n is odd %}{{ loop.length }}{{ loop.last }}{% endfor %}",
            "2no2yes",
        ),
        ("{% if shut %}a{% elif hand == 4 %}b{% elif hand %}c{% else %}d{% endif %}", "c"),
        ("{% set a, b = players %}{{ b - a }}", "2"),
        ("{#fff} {{# dropped #}}kept", "{#fff} kept"),
        ("{{ 'x' if shut }}.", "."),
    ],
)
def test_text_with_statements(ask, source, printed):
    assert ask.text(source) == printed


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("[3, '3', 5] | tally == {3: 2, 5: 1}", "yes"),
        ("[[1], [1], [2]] | unique | length", "2"),
        ("[1, [2, [3, '']]] | flatten", "1, 2, 3"),
        ("[1, 2, 3] | without([2]) | shared_with([3, 4])", "3"),
        ("[2, 2] is subset_of([1, 2]) and [3] is not subset_of([1, 2])", "yes"),
        ("[1, 2, 1] is same_set_as([2, 1]) and [1] is not same_set_as([2, 1])", "yes"),
        ("cards is same_set_as(['jab', 'first-aid', 'fireball'])", "yes"),
        ("[1, 2] is distinct and [1, 1.0] is not distinct", "yes"),
        ("[] is empty and {} is empty and 0 is not empty and shut is not empty", "yes"),
        ("(cards | last).name ~ (cards | sort(attribute='cost') | first).name", "First AidJab"),
        ("cards[1:] | map(attribute='cost') | sum", "3"),
        ("cards | selectattr('cost', '>', 1) | join('+', 'name')", "Fireball+First Aid"),
        ("range(5) | select('odd') | batch(1) | length", "2"),
    ],
)
def test_lists(ask, source, printed):
    assert ask.shown(source) == printed


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("cots", "nothing is called 'cots'; did you mean 'cost'?"),
        ("kind == attack", 'if it is meant as text, write "attack"'),
        ("kind = 'spell'", "to compare, write =="),
        ("cost +", "cannot read the expression 'cost +'"),
        ("name * 2", "cannot work out 'Fireball' * '2'"),
        ("name + 1", "to join text, use ~"),
        ("cost / 0", "cannot divide 4 by 0"),
        ("name > 1", "cannot tell which is larger, 'Fireball' or '1'"),
        ("cards == 9", "cannot compare the rows of cards with a number; use .total"),
        ("dice(1) >= 4", "cannot compare a distribution with a number; use .mean"),
        ("cards.totl", "cards has no 'totl'; did you mean 'total'?"),
        ("cards.total()", "'total' takes no brackets"),
        ("cards.where", "'where' needs brackets after it"),
        ("cards.were(cost=1)", "cards has no were(); did you mean 'where'?"),
        ("cards.where(cost=1, cost=2)", "'cost' is given twice"),
        ("cards.where('cost > 1')", "write a condition without quotes"),
        ("cards.sum()", "write sum(name)"),
        (
            "cards.chance(1, cards, atleast=2)",
            "chance takes no 'atleast'; did you mean 'at_least'?",
        ),
        ("rnage(3)", "there is no function called 'rnage'; did you mean 'range'?"),
        ("max(*tags)", "give the list itself"),
        ("{% set a, b, c = tags %}", "expected a list of 3, not a list of 2"),
        ("name | replace('a')", "a filter or a test has too many arguments, or too few"),
        ("name | format(1)", "the format does not match its values"),
        ("sqrt(10 ** 400)", "a number is too large"),
        ("cmyk(0, 0, 0)", "write cmyk(cyan, magenta, yellow, black)"),
        ("cmyk(0, 0, 0, 101)", "needs four inks from 0 to 100"),
        ("2(3)", "to multiply, write *"),
        ("name | uper", "there is no filter called 'uper'; did you mean 'upper'?"),
        ("tags | map('uper')", "did you mean 'upper'?"),
        ("tags[5]", "a list of 2 has no item 5"),
        ("[] | max", "an empty list has no max"),
        ("[1, 'a'] | sort", "sort needs all numbers or all text"),
        ("name is odd", "expected a number, not 'Fireball'"),
        ("colours.atack", "did you mean 'attack'?"),
        ("{% for n in 3 %}{% endfor %}", "cannot loop over '3'; to count, use range()"),
        ("{% for n in tags %}{{ loop.idx }}{% endfor %}", "a loop has no 'idx'"),
        ("{% if shut %}{% set x = 1 %}{% endif %}{{ x }}", "nothing is called 'x'"),
    ],
)
def test_a_slip_says_what_to_do(ask, source, message):
    assert message in ask.fault(source, "fireball")


def test_a_slip_in_long_text_knows_its_line():
    with pytest.raises(SyntaxFault) as caught:
        Language().document("One\nTwo\n{{ 3 + }}\nFour")
    assert caught.value.line == 3


def test_results_can_be_kept_and_compared(ask):
    for source in ("cards", "cards.jab", "dice(2)", "cards.track()", "1 / 3"):
        assert {ask(source): source}
    assert ask("dice(2)") == ask("dice(1) + dice(1)") != ask("2 * dice(1)")
    for source in (
        "cards | map(attribute='id')",
        "range(3) | reverse",
        "(1, 2)",
        "colours | items",
    ):
        assert type(ask(source)) is list


_OPERATORS = ["+", "-", "*", "/", "//", "%", "**", "~", "<", "==", "not in", "and", "or"]
_FORMS = ["(-{})", "(not {})", "({} | abs)", "({} is odd)", "{}.x", "[{}, 1.5][0:1]", "f({}, k=a)"]
_SOURCES = st.recursive(
    st.sampled_from(["a", "(2)", "'it\"s\\n'", "true", "{1: a}"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from(_OPERATORS), inner)
        | st.builds(str.format, st.sampled_from(_FORMS), inner)
        | st.builds("({} if {} else {})".format, inner, inner, inner)
    ),
    max_leaves=8,
)


@given(_SOURCES)
def test_a_tree_written_out_again_reads_the_same(source):
    language = Language()
    tree = language.expression(source.replace("f(", "max(")).syntax()
    assert language.expression(source_of(tree)).syntax() == tree
