"""Which rows and columns of a messy sheet are cards."""

import pytest

import punchboard
from support import ROOT
from tables import counts, load, printed, said, xlsx


def read(folder, rows, **options):
    return load(folder, rows.replace("|", "\n"), **options)


@pytest.mark.parametrize(
    ("rows", "note"),
    [
        ("Name,Text|Pets,|Cat,Nap.|,|Pests,|Rat,Gnaw.", "'Pets' (row 2) and 'Pests' (row 5)"),
        ("Name,Text|Cat,Nap.|== Pests ==,|Rat,Gnaw.", "title of a section: '== Pests =='"),
        ("Name,Text|Cat,Nap.|PESTS,|Rat,Gnaw.", "title of a section: 'PESTS'"),
        ("No,Name,Text|1,Cat,Nap.|Pests,,|2,Rat,Gnaw.", "title of a section: 'Pests'"),
        ("Name,Text,Ref|Cat,Nap.,A1|Rat,Gnaw.,A2|,,A3|,,A4", "or picture: rows 4 and 5"),
        ("Name,Type,Qty,Done|Cat,Pet,1,TRUE|Rat,Pet,1,TRUE|,Pet,1,FALSE|,Pet,1,FALSE", "rows 4"),
        ("Name,Art,Rate|Cat,c.png,2|,art/.png,#DIV/0!|Rat,r.png,1", "or picture: row 3"),
        ("Name,Text,,,|Cat,Nap.,,Mean,3|Rat,Gnaw.,,,|,,,Max,4", "columns D to E ('Mean')"),
        ("Type,Sum,,Name,Text,Type|Pet,2,,Cat,Nap.,Pet|,,,Rat,Gnaw.,Pet", "columns A to B"),
        ("Name,Text,,Name,Text|Cat,Nap.,,Rat,Gnaw.", "was read as more cards"),
        ("Name,Text|Cat,Nap.||Vermin,Size,Speed|Rat,1,4", "row 4 starts another table"),
        ("Pet,Size,Age|Cat,3,1||Pests|Name,Cost,Text|Rat,1,Gnaw.", "under the title 'Pests'"),
        ("Name,Qty,Text|Cat,1,Nap.|Rat,1,Gnaw.||Type,Total|Pets,1", "which only counts"),
        ("Name,Type,Text|Cat,Pet,Nap.|Rat,Pet,Gnaw.||Type,Count|Pets,2", "which only counts"),
        ("Name,Text|Cat,Nap.|Small pests:,|Rat,Gnaw.", "title of a section: 'Small pests:'"),
        ("Name,Cost,Text,,Name,Bite|Cat,1,Nap.,,,|,,,,Rat,2", "was read as more cards"),
        ("Name,Qty|Cat,1||Pest cards,Qty|Rat,1", "whose rows are cards too"),
        ("Name,Type,Text|Cat,Pet,Nap.||Pest cards,Count|Rat,1", "whose rows are cards too"),
    ],
)
def test_what_is_no_card_is_skipped_and_named(tmp_path, rows, note):
    game = read(tmp_path, rows)
    assert counts(game) == {"cat": 1, "rat": 1}
    assert note in said(game)


@pytest.mark.parametrize(
    "rows",
    [
        "Name,Text,Qty|Pets,,|Cat,Nap.,1|Dog,Dig.,1|Pests,,|Rat,Gnaw.,1|Fly,Buzz.,1",
        "Name,Text,Qty|Pets,,2|Cat,Nap.,1|Dog,Dig.,1|Pests,,2|Rat,Gnaw.,1|Fly,Buzz.,1",
    ],
)
def test_regular_sections_need_no_empty_rows(tmp_path, rows):
    assert list(counts(read(tmp_path, rows))) == ["cat", "dog", "rat", "fly"]


@pytest.mark.parametrize(
    ("rows", "is_doubted"),
    [
        ("Name|Cat||Dog|RAT", False),
        ("Name,Text|Cat,Nap.|Ore,|Rat,Gnaw.|Gem,", False),
        ("Name,Text,Image|Cat,Nap.,|,Lose a turn.,|,,sun.png", False),
        ("Name,Type,Cost|Cat,Pet,1||Story,Event,Free|Rat,Pest,3", False),
        ("Name,Type,Text|Cat,Pet,Nap||Mana,Element,Gain|Rat,Pest,Gnaw", False),
        ("Name,Text,Cost|Cat,Nap.,1||Joker,,|Rat,Gnaw.,3|Fly,Buzz.,1", True),
        ("Name,Value|Ace,1|,2|,3|Jack,11", True),
        ("Name,Rank|Ace,1|,2|,3|,4", True),
        ("Name,Number,Suit|Ace,1,♠|King,13,♠|,2,♠|,3,♠", True),
        ("Name,Text,Icon|Cat,Nap.,🐱|,,🔥|,?,", True),
        ("Question,Answer|Capital of Peru?,Lima|Name a poet:,|Largest sea?,Coral", False),
        ("Name,Text,Cost|Cat,Nap.,1|Rat,Gnaw.,1||Add more of these before Friday.", True),
    ],
)
def test_no_row_that_may_be_a_card_is_lost(tmp_path, rows, is_doubted):
    game = read(tmp_path, rows)
    assert len(printed(game)) == len(list(filter(None, rows.split("|")))) - 1
    assert ("printed, though it may be no card" in said(game)) == is_doubted


def test_columns_beyond_a_spacer_stay_with_their_cards(tmp_path):
    game = read(tmp_path, "Name,Text,,Bite,Fur|Cat,Nap.,,1,2|Rat,Gnaw.,,2,3|Sun,Up.,,,|Fog,In.,,,")
    assert ([row["Fur"] for row in printed(game)], said(game)) == (["2", "3", "", ""], "")


def test_what_may_be_a_second_list_is_named(tmp_path):
    game = read(
        tmp_path, "Name,Text,,Weather,Effect|Cat,Nap.,,Fog,Hide.|Rat,Gnaw.,,Sun,Dry.|Dog,Dig."
    )
    assert "columns D to E prints on the cards beside it" in said(game)


def test_a_total_at_the_foot_does_not_part_the_counts_from_their_cards(tmp_path):
    game = read(tmp_path, "Name,Text,,Qty|Cat,Nap.,,2|Rat,Gnaw.,,3|,,,5")
    assert counts(game) == {"cat": 2, "rat": 3}


@pytest.mark.parametrize(
    ("beside", "is_left_off"),
    [
        (("Type,Count,%", "Pets,2,67%", "Pests,1,33%"), True),
        (("Summary,", "Pet,2", "Pest,1"), True),
        ((",", "Total cards,3", "Average,2"), True),
        (("Family,Qty", "Feline,1", "Rodent,1"), False),
        (("Hunts,Speed", "Rat,2", "Cat,1"), False),
    ],
)
def test_a_table_of_totals_needs_no_empty_column_before_it(tmp_path, beside, is_left_off):
    rows = "Name,Type,Text,{}|Cat,Pet,Nap.,{}|Rat,Pest,Gnaw.,{}|Dog,Pet,Dig.".format(*beside)
    game = read(tmp_path, rows)
    assert counts(game) == {"cat": 1, "rat": 1, "dog": 1}
    assert len(printed(game)[0]) == (3 if is_left_off else 5)
    assert ("was left off" in said(game)) == is_left_off


def test_a_lower_table_has_its_own_headings(tmp_path):
    game = read(tmp_path, "Name,Qty,Text|Cat,2,Nap.||Effect,Title,Size,Copies|Gnaw.,Rat,4,3")
    assert printed(game)[1] == {"name": "Rat", "count": "3", "Text": "Gnaw.", "Size": "4"}


def test_a_dash_is_nothing_unless_it_is_a_minus(tmp_path):
    game = read(tmp_path, "Name,Text,Sign|Cat,–,+|Rat,Gnaw.,-")
    assert [(row["Text"], row["Sign"]) for row in printed(game)] == [("", "+"), ("Gnaw.", "-")]


def test_only_a_bare_table_is_tidied_unless_it_is_said(game, tmp_path):
    rows = "Name,Text|Pets,|Cat,-|,|Pests,|Rat,Gnaw."
    assert len(printed(read(tmp_path, rows, tidy=False))) == 4
    game.write("cards.csv", rows.replace("|", "\n"))
    assert len(printed(game.game("components: {cards: {rows: cards.csv}}").load())) == 4
    assert len(printed(game.game("components: {cards: {rows: cards.csv, tidy: yes}}").load())) == 2


@pytest.mark.parametrize(
    ("pattern", "values", "shown"),
    [
        ('[=1]0" gem";0" gems"', [1, 4, 0, -2], ["1 gem", "4 gems", "0 gems", "-2 gems"]),
        ('[>999999]0.0,,"M";[>999]0,"K";0', [2500000, 7000, 12, -3], ["2.5M", "7K", "12", "-3"]),
        ('[Red][<0]"owe "0;[<10]"few";"many"', [-4, 3, 50], ["owe 4", "few", "many"]),
        ('+0;−0;"none"', [2, -2, 0], ["+2", "−2", "none"]),
        ("0;(0)", [2, -2, 0], ["2", "(2)", "0"]),
    ],
)
def test_a_number_format_picks_its_section_by_its_conditions(tmp_path, pattern, values, shown):
    def formats(book):
        for (cell,) in book["Deck"]["B2" : f"B{len(values) + 1}"]:
            cell.number_format = pattern

    rows = [["Name", "Worth"], *(["Gem", value] for value in values)]
    game = load(tmp_path, xlsx(formats, Deck=rows), "cards.xlsx")
    assert [row["Worth"] for row in printed(game)] == shown


def test_the_frozen_game_keeps_its_cards():
    game = punchboard.load(ROOT / "tests" / "compatibility" / "lists")
    assert (counts(game), punchboard.check(game)) == ({"honey": 1, "pickle": 1}, [])


@pytest.mark.parametrize(
    "heading",
    ["# of copies", "No. of cards", "Copies in deck", "Cards per deck", "# in deck", "How many cards?",
     "Qty to print", "Nb d'exemplaires", "Anzahl Karten", "Número de cartas"],
)  # fmt: skip
def test_a_phrase_may_head_the_counts_of_a_bare_table(tmp_path, heading):
    assert counts(load(tmp_path, f"Name,{heading}\nFox,3\nOwl,x2\nElk,")) == {
        "fox": 3, "owl": 2, "elk": 1,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("heading", "cells", "is_noted"),
    [
        ("Card no.", "3241", False),
        ("Deck #", "3241", False),
        ("Cards drawn", "3241", False),
        ("Max copies", "3241", True),
        ("No. in deck", "1234", True),
        ("Copies in deck", "32?1", True),
    ],
)
def test_other_numbers_are_not_taken_for_counts(tmp_path, heading, cells, is_noted):
    rows = "".join(f"\nCard {name},{cell}" for name, cell in zip("ABCD", cells, strict=True))
    game = load(tmp_path, f"Name,{heading}{rows}")
    assert list(counts(game).values()) == [1] * 4
    assert not is_noted or f"'{heading}' was not taken" in said(game)


def test_a_game_folder_does_not_take_a_phrase_for_its_counts(game):
    game.game("components: {cards: {rows: c.csv}}").write("c.csv", "Name,# of copies\nFox,3")
    assert counts(game.load()) == {"fox": 1}


def test_skipped_rows_are_told_in_their_order(tmp_path):
    game = load(tmp_path, "Name,Qty,Text\n-- Birds --,,\nOwl,2,Hoot.\nJay,3,Call.\nTotal,5,")
    assert [problem.line for problem in game.problems if "skipped" in problem.message] == [2, 5]
