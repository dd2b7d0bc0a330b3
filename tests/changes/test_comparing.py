import io

import pytest
from PIL import Image

import punchboard


def changes(game, old):
    found = punchboard.diff(game.path, old).as_json()["changes"]
    return [tuple(c[key] for key in ("id", "change", "fields", "print", "discard")) for c in found]


def picture(colour):
    Image.new("RGB", (300, 300), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("cost: 4", "cost: 3", ("fireball", "changed", {"cost": [4, 3]}, 3, 3)),
        ("cost: 4", "cost: +4", ("fireball", "changed", {"cost": [4, "+4"]}, 3, 3)),
        ("count: 2", "count: 5", ("jab", "changed", {"count": [2, 5]}, 3, 0)),
        ("count: 3", "count: 1", ("fireball", "changed", {"count": [3, 1]}, 0, 2)),
        ("count: 3", "count: 0", ("fireball", "changed", {"count": [3, 0]}, 0, 3)),
        ("2, cost: 1", "5, cost: 0", ("jab", "changed", {"count": [2, 5], "cost": [1, 0]}, 5, 2)),
        ("a quick one", "fast", ("jab", "changed", {"note": ["a quick one", "fast"]}, 0, 0)),
        ("Wall,", "Wall, tag: x,", ("wall", "changed", {"tag": [None, "x"]}, 0, 0)),
        ("Jab", "Poke", ("poke", "renamed", {"name": ["Jab", "Poke"]}, 2, 2)),
        ("name: Jab", "id: j, name: Jab", ("j", "renamed", {"id": [None, "j"]}, 0, 0)),
    ],
)
def test_one_edit(deck, keep, edit, before, after, expected):
    old = keep(deck)
    edit(deck, before, after)
    assert changes(deck, old) == [expected]


def test_a_card_like_another_in_cost_alone_is_no_rename(deck, keep, edit):
    old = keep(deck)
    edit(deck, "Wall, cost: 2, note: holds the line", "Moat, count: 2, cost: 2, note: wet")
    added, removed = changes(deck, old)
    fields = {"name": [None, "Moat"], "count": [None, 2], "cost": [None, 2], "note": [None, "wet"]}
    assert added == ("moat", "added", fields, 2, 0)
    assert (*removed[:2], removed[2]["cost"], *removed[3:]) == ("wall", "removed", [2, None], 0, 1)


def test_a_rename_is_found_despite_an_edit_and_a_placeholder(deck, keep, edit):
    deck.rows('- {name: Jab, cost: 1, kind: attack, text: "{{ name }} deals two damage"}')
    old = keep(deck)
    edit(deck, "Jab, cost: 1", "Uppercut, cost: 2")
    (change,) = punchboard.diff(deck.path, old).as_json()["changes"]
    assert (change["change"], change["old_id"], change["id"]) == ("renamed", "jab", "uppercut")


@pytest.mark.parametrize("name", ["Fire", ""], ids=["one name", "no names"])
def test_numbered_rows_are_matched_by_content(deck, keep, name):
    rows = [{"name": name, "cost": n, "note": f"note {n}", "count": n} for n in (1, 2, 3, 4)]
    old = keep(deck.rows(rows))
    assert not punchboard.diff(deck.rows(rows[::-1]).path, old)
    deck.rows([rows[3], rows[1] | {"cost": 9}, rows[2]])
    changed, removed = changes(deck, old)
    assert changed[1:] == ("changed", {"cost": [2, 9]}, 2, 2)
    assert (removed[1], removed[2]["cost"], removed[4]) == ("removed", [1, None], 1)


def test_comments_order_and_the_format_of_the_rows_are_no_change(deck, keep, edit):
    old = keep(deck)
    deck.write(
        "cards.csv",
        "note,cost,name,count\nholds the line,2,Wall,\na quick one,1,Jab,2\n"
        "burns everything,4,Fireball,3\n",
    )
    edit(deck, "cards.yaml", "cards.csv", "game.yaml")
    edit(deck, "draw:", "# A comment\n\ndraw:", "templates/card.yaml")
    assert not punchboard.diff(deck.path, old)


def test_a_template_a_value_a_back_and_a_picture_reach_just_their_cards(game, keep, edit):
    game.game("""
        values: {hand: 5, unused: 1}
        components:
          cards: {template: card, back: back, rows: cards.yaml}
    """).rows("- name: A\n- name: B\n- name: C\n- name: D").write("d.png", picture("red"))
    game.template("""
        draw:
          - rect: {when: name == "A", box: [5, 5, 9, 9], fill: red}
          - text: {when: name == "B", box: [5, 5, 20, 9], value: "{{ hand }}"}
          - image: {when: name == "D", box: [5, 5, 9, 9], file: d.png}
    """).template('draw: [{rect: {when: name == "C", box: [5, 5, 9, 9], fill: red}}]', "back")
    edits = {
        "a": lambda: edit(game, "red", "blue", "templates/card.yaml"),
        "b": lambda: edit(game, "5, unused: 1", "6, unused: 2", "game.yaml"),
        "c": lambda: edit(game, "red", "blue", "templates/back.yaml"),
        "d": lambda: game.write("d.png", picture("blue")),
    }
    for id_, make in edits.items():
        old = keep(game, id_)
        make()
        assert changes(game, old) == [(id_, "changed", {}, 1, 1)]


def test_print_settings_and_the_stamp_are_no_change(deck, keep, edit):
    edit(deck, "draw:", "background: ivory\ndraw:", "templates/card.yaml")
    old = keep(deck)
    edit(deck, "title:", "print: {stamp: v2, bleed: 5, paper: letter}\ntitle:", "game.yaml")
    assert not punchboard.diff(deck.path, old)


def test_components_come_and_go_and_a_bought_part_is_never_printed(game, keep):
    old = keep(game.game("components: {cards: {template: card}, pins: {kind: part, count: 2}}"))
    game.game("components: {coins: {kind: token, template: card}, pins: {kind: part, count: 5}}")
    assert [(c[0], c[1], *c[3:]) for c in changes(game, old)] == [
        ("coins", "added", 1, 0),
        ("pins", "changed", 0, 0),
        ("cards", "removed", 0, 1),
    ]


BALANCED = """
    values: {hand: 2, colours: {attack: red}}
    tables:
      spaces: [{name: Start, rent: 0}, {name: Inn, rent: 2}]
    components:
      cards: {template: card, rows: cards.yaml}
    figures:
      A jab in hand: cards.chance(hand, cards.where(name="Jab"))
      Kinds: cards | length
      A roll: dice(hand)
    rules:
      - let: {most: 4}
      - {rule: Six cards, expect: cards.total == 6}
      - {rule: Nothing is dear, each: cards, expect: cost <= most}
      - {rule: A hand of three, expect: hand == 3}
      - {rule: Nothing is cheap, each: cards, expect: cost > 1, level: warning}
"""


def test_values_tables_figures_and_rules(deck, keep, edit):
    old = keep(deck.game(BALANCED))
    deck.game("\n# Every rule moves down.\n".replace("#", "    #") + BALANCED)
    for before, after in (("hand: 2", "hand: 3"), ("red", "pink"), ("rent: 2", "rent: 3")):
        edit(deck, before, after, "game.yaml")
    edit(deck, "cost: 4", "cost: 5")
    found = punchboard.diff(deck.path, old).as_json()
    assert found["values"] == {"hand": [2, 3], "colours.attack": ["red", "pink"]}
    assert found["tables"] == [
        {"table": "spaces", "id": "inn", "change": "changed", "fields": {"rent": [2, 3]}}
    ]
    figures = {name: [side["exact"] for side in pair] for name, pair in found["figures"].items()}
    assert figures == {"A jab in hand": ["3/5", "4/5"], "A roll": ["7", "21/2"]}
    assert [(rule["rule"], rule["change"]) for rule in found["rules"]] == [
        ("Nothing is dear", "now fails"),
        ("A hand of three", "now passes"),
    ]
    assert "Fireball" in found["rules"][0]["messages"][0]


def test_a_version_that_cannot_be_drawn(deck, keep, edit):
    good = keep(deck, "good")
    edit(deck, "Wall", "Wall " * 60)
    with pytest.raises(punchboard.GameError, match="does not fit"):
        punchboard.diff(deck.path, good)
    diff = punchboard.diff(good, deck.path)
    assert [(change.id, change.print) for change in diff.changes] == [("wall", 1)]
    (warning,) = (problem for problem in diff.problems if "old version" in problem.message)
    assert warning.file == f"{deck.path}/cards.yaml"
