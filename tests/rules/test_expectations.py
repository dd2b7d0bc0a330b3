import pytest

from punchboard.rules.expectations import RULE_KEYS
from support import ROOT, run

CARDS = """
- name: Fireball
  count: 3
  kind: spell
  cost: 4
  damage: 9
- name: Jab
  count: 56
  kind: attack
  cost: 1
  damage: 3
"""


@pytest.fixture
def check(game, findings):
    def run(rules, figures="{}"):
        game.game(
            f"""
            players: [2, 4]
            values: {{hand: 5, kinds: [spell, attacks]}}
            components: {{cards: {{template: card, rows: cards.yaml}}}}
            rules: rules.yaml
            figures: {figures}
            """
        )
        game.rows(CARDS).write("rules.yaml", rules)
        return findings()

    return run


def test_a_failure_gives_the_sentence_and_the_actual_value(check):
    assert check("- rule: The deck has 60 cards\n  expect: cards.total == 60") == [
        "rules.yaml:2:11: error: The deck has 60 cards: expected cards.total == 60, "
        "but cards.total is 59"
    ]
    assert check("- rule: The deck has 59 cards\n  expect: cards.total == 59") == []


def test_a_rows_failure_is_at_its_value_and_names_the_rule(check):
    rule = """
        - rule: Damage stays in line with cost
          each: cards
          unless: kind == "attack"
          expect: damage <= 2 * cost
    """
    assert check(rule) == [
        "cards.yaml:5:11: error: 'Fireball': Damage stays in line with cost: expected "
        "damage <= 2 * cost, but damage is 9, 2 * cost is 8 and cost is 4 (see rules.yaml:1)"
    ]


def test_each_of_a_list_of_expectations_is_located_at_the_row_that_it_names(check):
    rule = "- expect: [cards.jab.cost == 2, hand == 5, 'cards[\"fireball\"].cost == 3', hand == 6]"
    places = [problem.split(": ")[0] for problem in check(rule)]
    assert places == [
        "cards.yaml:9:9",
        "cards.yaml:4:9",
        f"rules.yaml:1:{rule.index('hand == 6') + 1}",
    ]


@pytest.mark.parametrize(
    ("expect", "evidence"),
    [
        ("hand == 5 and cards.total > 60", "cards.total is 59"),
        ("hand > 5 or cards.total > 60", "hand is 5 and cards.total is 59"),
        ("hand > 5 and 1 / 0", "hand is 5"),
        ("6 <= hand <= 9", "hand is 5"),
        ("hand / 3 > 2", "hand / 3 is about 1.6667 and hand is 5"),
        ("hand is even", "hand is 5"),
        ("not cards.where(cost=1)", "cards.where(cost=1) is ['jab']"),
        (
            "cards.tally('kind') == {'spell': 3, 'attack': 57}",
            "it has 56 for 'attack' instead of 57",
        ),
        ("cards.tally('cost') == {4: 3, 1: 56, 2: 1}", "it has none for '2' instead of 1"),
        (
            "cards.distinct('kind') is subset_of(kinds)",
            "kinds lacks 'attack' (did you mean 'attacks'?)",
        ),
        ("[2, 3, 4, 5] is same_set_as(player_counts)", "player_counts lacks 5"),
        ("cards.copies is distinct", "it repeats 'fireball', 'jab'"),
        ("'spel' in kinds", "kinds is ['spell', 'attacks'] (did you mean 'spell'?)"),
        (
            "cards.where(kind='spel').total > 0",
            "cards.where(kind=\"spel\").total is 0 (did you mean 'spell'?)",
        ),
        (
            "payable(hand, cards.distinct('damage'))",
            'hand is 5 and cards.distinct("damage") is [9, 3]',
        ),
        (
            "range(hand * 3) == []",
            "range(hand * 3) is [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, and 3 more]",
        ),
    ],
)
def test_the_values_that_are_shown(check, expect, evidence):
    [problem] = check(f"- expect: >-\n    {expect}")
    assert problem.endswith(f"expected {expect}, but {evidence}")


def test_for_every_player_count(check):
    rule = "- {rule: Enough cards, each: player_counts, as: n, expect: 20 * n <= cards.total}"
    assert [problem.split(": ")[2] for problem in check(rule)] == ["n 3", "n 4"]


def test_for_each_group(check):
    [problem] = check("- each: cards.group_by('kind')\n  expect: group.total > 3")
    assert "error: group 'spell': expected group.total > 3, but group.total is 3" in problem


def test_a_sentence_can_show_a_figure(check):
    rule = """
        - rule: With {{ n }} players it runs out in {{ risk | percent(1) }} of games
          each: player_counts
          as: n
          let:
            needed: dice(n) + 40
            risk: needed.above(cards.total)
          expect: risk == 0
    """
    [problem] = check(rule)
    assert "error: With 4 players it runs out in 5.4% of games: expected risk == 0" in problem


def test_a_sentence_may_speak_of_what_only_a_failure_has(check):
    rule = "- {rule: '{{ dear | first }} is dear', let: {dear: cards.where(cost > %d)}, expect: not dear}"
    assert check(rule % 4) == []
    assert "error: fireball is dear: expected not dear" in check(rule % 3)[0]


def test_a_guard_protects_the_lets_unless_it_needs_them(check):
    rules = """
        - {each: cards, when: cost > 1, let: {ratio: damage / (cost - 1)}, expect: ratio == 3}
        - {each: cards, as: card, when: ratio > 2.5, let: {ratio: card.damage / cost}, expect: cost == 1}
    """
    assert check(rules) == []


def test_names_for_every_rule_and_figure(check):
    rules = """
        - expect: spells.total == few
        - let: {spells: cards.where(kind="spell"), few: 3, cost: 100}
        - {each: spells, expect: cost == 4}
    """
    assert check(rules, "{Spells: spells.total}") == []


def test_a_broken_name_is_reported_once(check):
    rules = "- let: {spells: crads, few: spells.total}\n- expect: few > 1\n- expect: spells"
    [problem] = check(rules, "{Spells: spells.total}")
    assert problem.endswith("nothing is called 'crads'; did you mean 'cards'?")


@pytest.mark.parametrize(
    "rule", ["each: cards.where(cost=7)", "each: cards\n  when: cost == 7", "each: []"]
)
def test_a_rule_over_nothing_is_a_warning(check, rule):
    [problem] = check(f"- {rule}\n  expect: cost > 0")
    assert problem.startswith("rules.yaml:1:9: warning: this rule can never fail")


def test_a_fixed_rule_says_where_to_change_it(check):
    first, second, third = check(
        """
        - {expect: hand == 4, fixed: yes}
        - {expect: hand == 6, fixed: hand in game.yaml}
        - {expect: hand == 7, fixed: no}
        """
    )
    said = "hand is 5. The game's designer fixed this; if you mean to change it, edit "
    assert first.endswith(said + "the rule at rules.yaml:1")
    assert second.endswith(said + "hand in game.yaml")
    assert third.endswith("hand is 5")


@pytest.mark.parametrize(
    ("key", "level", "status", "strict_status"),
    [
        ("level: error", "error", 1, 1),
        ("level: warning", "warning", 0, 1),
        ("accept: we know", "warning", 0, 0),
    ],
)
def test_levels_and_accepted_warnings(game, check, key, level, status, strict_status):
    check(f"- {{rule: Six, expect: hand == 6, {key}}}")
    game.rows("- name: One")
    assert run("check", game.path).exit_code == status
    strict = run("check", game.path, "--strict")
    assert strict.exit_code == strict_status
    assert f"{level}: Six: expected" in strict.stderr
    assert ("(accepted: we know)" in strict.stderr) == ("accept" in key)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("- {rule: A}", "a rule needs 'expect'"),
        ("- Just words", "a rule must be lines of 'key: value'"),
        ("- {expect: []}", "tests nothing"),
        ("- {expect: hand, unles: hand}", "did you mean 'unless'?"),
        ("- {expect: hand =}", "cannot read the expression"),
        ("- {expect: hand, level: fatal}", "use error or warning"),
        ("- {expect: hand, accept: yes}", "give the reason"),
        ("- {expect: hand, accept: why not, level: error}", "only a warning can be accepted"),
        ("- {expect: hand, as: n}", "'as' names the items of 'each'"),
        ("- {expect: dice(1)}", "neither true nor false"),
        ("- {each: hand, expect: item}", "'each' takes a component, a table or a list, not '5'"),
        ("- {each: cards, expect: cots > 0}", "did you mean 'cost'?"),
        ("- {each: cards, when: cots, expect: cost}", "did you mean 'cost'?"),
        ("- {each: cards, expect: cost < cards.sum('cots')}", "did you mean 'cost'?"),
        ("- {each: cards, expect: cost < cards.sum(cots + 1)}", "did you mean 'cost'?"),
        ("- {rule: 'Deal {{ hnad }}', expect: hand}", "did you mean 'hand'?"),
        ("- {let: {hand: 3}}", "'hand' has a meaning already"),
        ("- {expect: hnad, accept: a slip is never accepted}", "did you mean 'hand'?"),
    ],
)
def test_a_slip_in_the_rule_itself_is_one_error_there(check, rule, message):
    [problem] = check(rule)
    assert problem.startswith("rules.yaml:1:")
    assert ": error: " in problem
    assert message in problem


def test_a_value_that_a_rule_cannot_use_is_blamed_on_its_row(game, check, findings):
    check("- {each: cards, expect: cost > 0}")
    game.rows("- {name: A, cost: 1}\n- {name: B, cost: X}")
    [problem] = findings()
    assert problem.startswith("cards.yaml:2:19: error: 'B': cannot tell which is larger")


def test_a_square_of_a_plan_is_reported_at_the_rule(check):
    for expect in ("symbol == 'a'", "symbol > 'a' and symbol * 2"):
        problems = check(f"- each: cells(['ab'])\n  expect: {expect}")
        assert problems
        assert all(problem.startswith("rules.yaml:2:11: error") for problem in problems)


def test_check_reports_a_broken_figure(check):
    assert check("[]", "{Fine: hand, Hands: 'cards.chance(60, cards)'}") == [
        "game.yaml:7:30: error: the figure 'Hands': cannot draw 60 from 59"
    ]


def test_every_key_is_documented():
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert [key for key in RULE_KEYS if f"`{key}`" not in manual] == []
