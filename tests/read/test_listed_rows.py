import pytest

from punchboard import GameError
from tables import counts, load, printed, said


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", '[\n\t{"Name": "Wolf", "Qty": 3},\n\t{"Name": "Crab", "Qty": null}\n]'),
        ("a.json", '{"version": 2, "cards": [{"name": "Wolf", "count": 3}, {"name": "Crab"}]}'),
        ("a.json", '[["name", "count"], ["Wolf", 3], ["Crab"]]'),
        ("a.json", '{"Wolf": {"count": 3}, "Crab": {}}'),
        ("a.yml", "- {titre: Wolf, quantité: 3}\n- {titre: Crab}"),
        ("a.yaml", "cards:\n- {name: Wolf, count: 3}\n- name: Crab"),
        ("a.yaml", "wolf: {name: Grey Wolf, count: 3}\ncrab: {name: Red Crab}"),
    ],
)
def test_the_shapes_of_a_list(tmp_path, name, content):
    game = load(tmp_path, content, name)
    assert (counts(game), said(game)) == ({"wolf": 3, "crab": 1}, "")


def test_a_list_of_names(tmp_path):
    assert counts(load(tmp_path, "- Wolf\n- Crab", "a.yaml")) == {"wolf": 1, "crab": 1}


def test_json_keeps_its_spelling_and_its_places(tmp_path):
    game = load(tmp_path, '[{"name": "\\ud83d\\udd25 [a]",\n  "cost": 1.10, "big": 1e3}]', "a.json")
    assert printed(game) == [{"name": "🔥 [a]", "cost": "1.10", "big": "1e3"}]
    row = game.components["cards"].rows[0]
    assert (str(row.place_of("cost")), row.fields["big"]) == ("a.json:2:11", 1000)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('[{"name": "A"},\n]', "a.json:1:15: error: .* remove the comma"),
        ('[{"name": "A"},\n{"name": "B", }]', "a.json:2:13: error: .* remove the comma"),
        ('[{"name": "A"}\n{"name": "B"}]', "a.json:2:1: error: this is not valid JSON"),
        ('[// cards\n{"name": "A"}]', "has no comments"),
        ("[" * 70 + "]" * 70, "64 levels"),
        ("[" * 100_000, "64 levels"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_json_is_located(tmp_path, content, message):
    with pytest.raises(GameError, match=message):
        load(tmp_path, content, "a.json")


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.yaml", "- name: A\n  cost: 1\n  cost: 2"), ("a.json", '[{"cost": 1,\n\n"cost": 2}]')],
)
def test_in_a_draft_a_repeated_key_is_a_warning_and_the_last_wins(tmp_path, name, content):
    game = load(tmp_path, content, name)
    assert printed(game)[0]["cost"] == "2"
    assert said(game).startswith(f"{name}:3:")
    assert "warning: 'cost' is given twice" in said(game)


def test_a_game_file_by_another_name_is_no_table(tmp_path):
    game = load(tmp_path, "format: 1\ntitle: Old\ncomponents: {coin: {kind: token}}", "old.yaml")
    assert (list(game.components), game.draft) == (["coin"], False)


def test_a_games_yaml_keys_mean_only_what_they_say(game):
    loaded = game.rows("- {title: Toll, quantity: 4}").load()
    assert (counts(loaded), printed(loaded)) == (
        {"card-1": 1},
        [{"title": "Toll", "quantity": "4"}],
    )
