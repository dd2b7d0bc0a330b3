import pytest

from support import page_texts


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("cards.total", "9"),
        ("cards.ids", "fireball, jab, first-aid"),
        ("cards.rows | length ~ cards.copies | length", "39"),
        ("cards.retired.cost", "9"),
        ("cards[-1].name ~ cards['first-aid'].count", "First Aid2"),
        ("cards.position('jab') ~ cards.position(cards.fireball)", "10"),
        ("cards.width ~ ' x ' ~ cards.height", "63.5 x 88.9"),
        ("cards.width == mm('2.5in')", "yes"),
        ("cards.where(kind='spell').total", "5"),
        ("cards.where(kind='spell', cost=2).ids", "first-aid"),
        ("cards.where(cost=[1, 2]).total", "6"),
        ("cards.where(tags='rare').total", "5"),
        ("cards.where(tags=['fire', 'slow']).ids", "fireball"),
        ("cards.where(id=cards.where(cost=1)).ids", "jab"),
        ("cards.where(damage='').ids", "first-aid"),
        ("cards.without(kind='spell').ids", "jab"),
        ("'none' if not cards.where(cost=9)", "none"),
        ("cards.sum('cost') ~ ' ' ~ cards.mean('damage')", "20 3.7143"),
        ("cards.min('cost') ~ cards.max('cost')", "14"),
        ("cards.column('kind')", "spell, attack, spell"),
        ("cards.distinct('tags')", "fire, rare, quick"),
        ("cards.distinct('damage')", "6, 2"),
        ("cards.tally('kind')", "spell: 5, attack: 4"),
        ("cards.tally('cost')[4]", "3"),
        ("cards.group_by('tags') | map(attribute='value')", "fire, rare, quick"),
        ("cards.group_by('tags') | map(attribute='total')", "3, 5, 6"),
    ],
)
def test_rows_are_weighted_by_their_counts(ask, source, printed):
    assert ask.shown(source) == printed


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        ("cards.where(cost > 1).total", "5"),
        ("cards.where(cost > 1, 'quick' in tags, kind='spell').ids", "first-aid"),
        ("cards.where(cost > row.cost).ids", "fireball"),
        ("cards.where(cost=cost).ids", "first-aid"),
        ("cards.where(it['Mana cost']).ids", "first-aid"),
        ("cards.where(hand == 'left').ids", "jab"),
        ("cards.where(cost < values.hand - 1).total", "6"),
        ("cards.where(damage < 5).ids", "jab"),
        ("cards.sum(damage * cost)", "80"),
        ("cards.sum(cost)", "20"),
        ("cards.sum('co' ~ 'st')", "20"),
        ("cards.column(cards.where(kind=kind).total)", "5, 4, 5"),
        ("cards.tally(cost > 1)", "yes: 5, no: 4"),
        ("cards.sum(nowhere | default(cost))", "20"),
    ],
)
def test_a_formula_is_worked_out_for_each_row(ask, source, printed):
    assert ask.shown(source, "first-aid") == printed


def test_a_formula_sees_a_loops_names(ask):
    loop = "{% for n in [1, 2] %}{{ cards.where(cost > n).total }}{% endfor %}"
    assert ask.text(loop) == "53"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("cards.where(knid='spell')", "cards has no field 'knid'; did you mean 'kind'?"),
        ("cards.sum('cots')", "cards has no field 'cots'; did you mean 'cost'?"),
        ("cards.sum(2 * cots)", "cards has no field 'cots'; did you mean 'cost'?"),
        ("cards.where(cost > bonsu)", "nothing is called 'bonsu'; did you mean 'bonus'?"),
        ("cards.sum('kind')", "kind of 'Fireball' is 'spell', which is not a number"),
        ("cards.where(cost=9).mean('cost')", "none of these rows of cards has 'cost'"),
        ("cards.where(name > 3)", "cannot tell which is larger"),
        ("cards.position('jba')", "did you mean 'jab'?"),
        ("items.width", "items has no size"),
    ],
)
def test_slips(ask, source, message):
    assert message in ask.fault(source)


def test_a_dies_faces(asking):
    ask = asking(
        """
        tables: {results: [{name: Hit}]}
        components:
          plain: {kind: die}
          eight: {kind: die, faces: 8}
          loaded: {kind: die, faces: [0, 0, 1, 3]}
          words: {kind: die, faces: results}
        """
    )
    assert ask("[plain.faces | length, eight.faces[-1], dice(2, loaded.faces).mean]") == [6, 8, 2]
    assert "are the table 'results'" in ask.fault("words.faces")
    assert "is not a die" in ask.fault("results.faces")


def test_a_cell_with_commas_is_a_list_where_the_field_says_many(asking):
    ask = asking(
        """
        components:
          cards:
            fields: {tags: {many: yes}, unused: {optional: yes}}
            rows: [{name: A, tags: "x, y"}, {name: B, tags: y}]
        """
    )
    assert ask("cards.tally('tags')") == {"x": 1, "y": 2}
    assert ask("cards.where(tags='x').ids") == ["a"]
    assert ask("cards.distinct('unused')") == []


def test_a_template_draws_again_when_a_formulas_outer_name_changes(game):
    game.rows([{"name": "A", "cost": 1}, {"name": "B", "cost": 2}]).template(
        """
        draw:
          - text:
              box: [5, 5, 50, 10]
              value: "Dearer {{ cards.where(cost > row.cost).total }}"
        """
    )
    assert "Dearer 1 Dearer 0" in " ".join(page_texts(game.pdf()))
