import pytest

from support import page_texts, run
from tables import counts, printed


def deck(game, keys):
    return game.game(f"components:\n  cards: {{template: card, {keys}}}")


def test_every_suit_goes_with_every_rank_and_listed_rows_follow(game):
    combine = "{suit: [{suit: Hearts, ink: red}, Spades], rank: [A, 2..3]}"
    loaded = deck(game, f"combine: {combine}, rows: [{{name: Joker, count: 2}}]").load()
    assert counts(loaded) == {
        **{f"{suit}-{rank}": 1 for suit in ("hearts", "spades") for rank in "a23"},
        "joker": 2,
    }
    assert [row["ink"] for row in printed(loaded)] == ["red"] * 3 + [""] * 4


def test_defaults_fill_only_what_is_empty_and_may_name_a_row(game):
    defaults = "{name: 'Level {{ n }}', count: 2, cost: 1}"
    deck(
        game,
        f"combine: {{n: 1..2}}, rows: [{{name: Boss, count: 0, cost: }}], defaults: {defaults}",
    )
    assert counts(game.load()) == {"level-1": 2, "level-2": 2, "boss": 0}
    assert [row["cost"] for row in printed(game.load())] == ["1", "1", "1"]


def test_a_default_count_serves_a_component_without_rows(game):
    assert counts(deck(game, "defaults: {count: 3}").load()) == {"cards": 3}


@pytest.mark.parametrize(
    ("combine", "message"),
    [
        ("{a: 1..999, b: 1..999}", "limit of 100,000"),
        ("{a: 1..999999999}", "limit of 100,000"),
        ("{a: red}", "needs a list"),
        ("{a: []}", "needs a list"),
    ],
)
def test_combinations_that_are_refused(game, combine, message):
    assert message in deck(game, f"combine: {combine}").error()


def test_spares_are_asked_for(game):
    assert deck(game, "spares: yes").load().components["cards"].spares


@pytest.fixture
def tagged(game):
    game.rows("- name: Base\n- {name: Snow, tags: [winter]}\n- {name: Sled, tags: 'Winter, 5p'}")
    return game.template("draw: [{text: {value: '{{ name }}', box: [9, 9, 40, 9]}}]")


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"tag": "winter"}, ["Snow", "Sled"]),
        ({"skip_tag": "5p"}, ["Base", "Snow"]),
        ({"tag": ["winter"], "skip_tag": "5p"}, ["Snow"]),
        ({"tag": "winter", "only": "cards:sled"}, ["Sled"]),
    ],
)
def test_tags_choose_what_is_printed(tagged, options, names):
    tagged.build(to="pdf", **options)
    text = " ".join(page_texts(tagged.built / "selection.pdf"))
    assert [name for name in ("Base", "Snow", "Sled") if name in text] == names


def test_a_misspelt_tag_is_wrong_usage(tagged):
    result = run("check", tagged.path, "--tag", "wintre")
    assert (result.exit_code, "did you mean 'winter'?" in result.stderr) == (2, True)
