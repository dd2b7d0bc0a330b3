import pytest

from punchboard.rules.fields import FIELD_KEYS, FIELD_TYPES
from support import ROOT


@pytest.fixture
def check(game, findings):
    """The field `x`, with a row for each value. Row n's is on line 2n of cards.yaml."""

    def run(spec, *values):
        game.game(
            f"""
            values: {{most: 5, colours: {{attack: red, spell: blue}}}}
            tables:
              gear: [{{name: First Aid, kind: cure}}, {{name: Key}}, {{name: Old, count: 0}}]
              belts: [{{name: Blue}}, {{name: Fire}}, {{name: Fire}}]
            components:
              cards:
                rows: cards.yaml
                fields:
                  x: {spec}
            """
        )
        game.rows("".join(f"- name: R{n}\n  x: {value}\n" for n, value in enumerate(values, 1)))
        return findings()

    return run


@pytest.mark.parametrize(
    ("spec", "good", "bad", "message"),
    [
        ("integer", "+2", "2.5", "is 2.5, which is not a whole number"),
        ("{type: number}", "1.10", "many", "is 'many', which is not a number"),
        ("text", "007", "[a]", "is a list of 1, which is not text"),
        ("boolean", "", "maybe", "is 'maybe', which is not yes or no"),
        ("colour", "'#f80'", "redd", "is 'redd', which is not a colour"),
        ("list", "[1]", "1", "is 1, which is not a list"),
        ("mapping", "{a: 1}", "a", "is 'a', which is not a mapping"),
        ("{min: 0}", "0", "-1", "is -1, but the least allowed is 0"),
        ("{max: most + 1}", "6", "7", "is 7, but the most allowed is 6"),
        ("{min: 0}", "1", "X", "is 'X', which is not a number"),
        ("{multiple_of: 0.1}", "0.3", "0.35", "is 0.35, which is not a multiple of 0.1"),
        ("{one_of: [1, 2]}", "2.0", "3", "is '3', which is not one of its choices; use 1 or 2"),
        (
            "{one_of: colours}",
            "spell",
            "spel",
            "is 'spel', which is not one of its choices; did you mean 'spell'?",
        ),
        ("{one_of: [a, b]}", "a", "[a]", "is a list of 1; for that, give the field `many: yes`"),
        (
            "{one_of: [200, 600]}",
            "200",
            "650",
            "is '650', which is not one of its choices; use 200 or 600",
        ),
        ("text", "a", "", "is empty; give it a value, or make the field optional"),
        ("{optional: yes, min: 1}", "", "0", "is 0, but the least allowed is 1"),
        ("{many: yes, max: 3}", "1, 3", "[2, 4]", "is 4, but the most allowed is 3"),
        (
            "{unique: yes}",
            "1",
            "1.0",
            "is 1.0, as it is for 'R1' at cards.yaml:2, but no two may be the same",
        ),
        (
            "{refers_to: gear}",
            "key",
            "kye",
            "is 'kye', but no row of gear has that id; did you mean 'key'?",
        ),
        (
            "{refers_to: [gear, belts], many: yes}",
            "key, blue",
            "First Aid",
            "is 'First Aid', but no row of gear or belts has that id; did you mean 'first-aid'?",
        ),
        ("{refers_to: gear}", "key", "old", "is 'old', whose count is 0"),
        (
            """{refers_to: 'gear.where(kind="cure")'}""",
            "first-aid",
            "key",
            """is 'key', which is not among gear.where(kind="cure")""",
        ),
    ],
)
def test_a_bad_value_is_reported_where_it_was_typed(check, spec, good, bad, message):
    [problem] = check(spec, good, bad)
    assert problem.startswith("cards.yaml:4:")
    assert problem.endswith(f": error: 'R2': x {message} (see game.yaml:11)")


def test_every_bad_value_is_reported(check):
    assert len(check("{max: 1}", 2, 1, 3)) == 2


@pytest.mark.parametrize("id_", ["fire", "fire-2"])
def test_a_reference_to_a_numbered_id_asks_for_an_explicit_one(check, id_):
    [problem] = check("{refers_to: belts}", id_)
    assert "made from the repeated name 'Fire'" in problem
    assert "give the row that you mean an id of its own" in problem


def test_an_explicit_id_settles_it(game, findings):
    game.game("components: {cards: {rows: cards.yaml, fields: {beats: {refers_to: cards}}}}")
    game.rows([{"id": "fire", "name": "Fire", "beats": "fire"}, {"name": "Fire", "beats": "fire"}])
    assert findings() == []


def test_a_row_that_nothing_refers_to(check):
    [problem] = check("{refers_to: gear, all_used: yes}", "first-aid")
    assert problem.startswith("game.yaml:5:")
    assert "'Key': no row of cards refers to it as its x" in problem
    assert check("{refers_to: gear, all_used: yes}", "first-aid", "key") == []


def test_a_choice_that_nothing_takes(check):
    [problem] = check("{one_of: [a, b], all_used: yes}", "a")
    assert problem.endswith("error: no row of cards has 'b' as its x")


def test_a_fixed_field_says_where_to_change_it(check):
    [problem] = check("{max: 3, fixed: yes}", 4)
    assert problem.endswith(
        "is 3. The game's designer fixed this; if you mean to change it, edit the field at game.yaml:11"
    )


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("{tpye: text}", "has no key 'tpye'; did you mean 'type'?"),
        ("interger", "did you mean 'integer'?"),
        ("{refers_to: gaer}", "no component or table called 'gaer'; did you mean 'gear'?"),
        ("{refers_to: 'gear.sum(1 * count)'}", "refers_to takes rows"),
        ("{one_of: 3}", "one_of takes a list"),
        ("{max: mots}", "did you mean 'most'?"),
        ("{max: [1]}", "expected a number"),
        ("{min: 2, max: 1}", "no value could pass"),
        ("{multiple_of: 0}", "must be more than 0"),
        ("{all_used: yes}", "all_used needs one_of or refers_to"),
        ("{unique: perhaps}", "expected yes or no"),
    ],
)
def test_a_slip_in_the_field_itself_is_one_error_there(check, spec, message):
    [problem] = check(spec, 1, 2)
    assert problem.startswith("game.yaml:11:")
    assert message in problem


def test_a_field_that_no_row_has_is_one_problem(game, findings):
    game.rows([{"cost": 1}, {"cost": 2}])
    for fields, expected in {
        "cots: integer": ["error: no row of cards has the field 'cots'; did you mean 'cost'?"],
        "cots: {optional: yes}": [
            "warning: no row of cards has the field 'cots'; did you mean 'cost'?"
        ],
        "flavour: {optional: yes}": [],
    }.items():
        game.game(f"components: {{cards: {{rows: cards.yaml, fields: {{{fields}}}}}}}")
        assert [problem.split(": ", 1)[1] for problem in findings()] == expected


def test_counts_derived_fields_and_spreadsheet_cells(game, findings):
    game.game(
        """
        components:
          cards:
            rows: cards.csv
            derive: {half: cost / 2}
            fields: {count: {max: 3}, half: integer, cost: {max: 8}}
        """
    ).write("cards.csv", "name,count,cost\nA,4,2\nB,1,3\nC,0,99\nD,1,10\n")
    assert [problem.split(" (see")[0] for problem in findings()] == [
        "cards.csv:2:2: error: 'A': count is 4, but the most allowed is 3",
        "cards.csv:3:1: error: 'B': half is 1.5, which is not a whole number",
        "cards.csv:5:3: error: 'D': cost is 10, but the most allowed is 8",
    ]


def test_a_spreadsheets_headings_answer_to_their_plain_spellings(game, findings):
    game.game(
        """
        components: {cards: {rows: cards.csv, fields: {mana_cost: {max: 2}}}}
        rules: [{expect: cards.where(mana_cost > 1).sum("mana_cost") == 3}]
        """
    ).write("cards.csv", "Name,Mana Cost\nA,1\nB,3\n")
    [problem] = findings()
    assert problem.startswith("cards.csv:3:2: error: 'B': Mana Cost is 3")


def test_every_key_and_type_is_documented():
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert [name for name in (*FIELD_KEYS, *FIELD_TYPES) if f"`{name}`" not in manual] == []
