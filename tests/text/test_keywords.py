import shutil

import pytest

from support import page_texts, run
from text.typeset import VOCABULARY, fronts, said, with_text, word


@pytest.fixture
def duel(game):
    return game.game(VOCABULARY)


def test_a_reminder_follows_only_a_keyword_that_stands_alone_and_only_once(duel):
    expected = {
        "Flying": "Flying (Only flyers block it.)",
        "Swift, Armour 2": "Swift (It attacks at once.), Armour 2 (Prevent 2 damage.)",
        "Draw. Flying. Go.": "Draw. Flying. (Only flyers block it.) Go.",
        "Flying\nFlying": "Flying (Only flyers block it.) Flying",
        "It gains Flying.": "It gains Flying.",
        "\\Flying": "Flying",
    }
    faces = fronts(with_text(duel, *expected))
    assert [said(face).replace("\xa0", " ") for face in faces] == list(expected.values())
    fonts = [word(face, "Flying").font[-3:] for face in (faces[0], faces[4], faces[5])]
    assert fonts == ["700", "700", "400"]
    assert word(faces[0], "flyers").font.endswith("Italic")


def test_the_template_styles_keywords_but_not_in_a_cards_name(duel):
    duel.rows("- {name: Flying Carpet, text: Swift, more: Swift}").template("""
        styles: {keyword: {color: red}, reminder: {size: 50%}}
        draw:
          - text: {box: [5, 5, 50, 9], value: "{{ name }}"}
          - text: {box: [5, 20, 50, 9], value: "{{ text }}"}
          - text: {box: [5, 40, 50, 9], value: "{{ more }}"}
    """)
    (face,) = fronts(duel)
    assert said(face) == "Flying Carpet Swift (It attacks at once.) Swift"
    assert (word(face, "Flying").colour, word(face, "Swift").colour) == ((0, 0, 0), (255, 0, 0))
    assert word(face, "attacks").points == 4.5


def test_reminders_are_left_out_always_or_only_when_room_is_short(duel):
    texts = "Flying", "Flying\nDraw a card."
    roomy, short = map(said, fronts(with_text(duel, *texts, box=[5, 5, 25, 8], reminders="fit")))
    assert (roomy, short) == ("Flying (Only flyers block it.)", "Flying Draw a card.")
    assert said(fronts(with_text(duel, "Flying", reminders=False))[0]) == "Flying"


def test_a_near_miss_gets_a_warning_and_ordinary_words_do_not(duel):
    with_text(duel, "Flyng", "It gains Armuor 2.", "Shift it, lying. Swiftly go.", "A \\Flyng")
    first, second = duel.problems()
    assert first.startswith("cards.yaml:1:") and "did you mean 'Flying'?" in first
    assert "'Armuor' is not a keyword; did you mean 'Armour'?" in second


def test_rules_ask_which_cards_have_a_keyword(duel):
    with_text(duel, "**Flying**, Armour 1", "Kill a card with Flying.", "Armour 3: draw.")

    def ids(question):
        result = run("odds", duel.path, f"cards.{question}.ids | join(' ')")
        return result.output.strip()

    assert ids("having('Flying')") == "c0"
    assert ids("mentioning('Flying')") == "c0 c1"
    assert ids("having('Armour')") == "c0 c2"
    assert "did you mean 'Flying'" in ids("having('Flyng')")


def test_a_rule_book_lists_the_keywords_from_the_same_source(duel):
    duel.game(VOCABULARY + "  book: {kind: booklet, text: book.md}").write(
        "book.md",
        "{% for k in game.keywords.values() %}\n{{ k.name }}: {{ k.reminder }}\n{% endfor %}",
    )
    assert said(fronts(duel, "book")[0]).endswith(
        "Flying: Only flyers block it. Swift: It attacks at once. Armour N: Prevent N damage."
    )


def test_keywords_and_reminders_are_translated(duel):
    with_text(duel, "Armour 2", "{F}")
    assert run("translate", duel.path, "fr").exit_code == 0
    listed = (duel.path / "translations/fr.yaml").read_text("utf-8")
    assert '"Armour #"' in listed and '"Prevent {{ number }} damage."' in listed
    assert "{F}" not in listed
    duel.write("translations/fr.yaml", """
        - {source: Armour 2, translation: Armure 2}
        - {source: "Armour #", translation: "Armure #"}
        - {source: "Prevent {{ number }} damage.", translation: "Évitez {{ number }} dégâts."}
    """)  # fmt: skip
    face = fronts(duel, lang="fr")[0]
    assert said(face) == "Armure 2 (Évitez 2 dégâts.)"
    assert word(face, "Armure 2").font.endswith("700")


def test_a_new_reminder_shows_in_diff_and_reprints_only_the_cards_that_bear_it(duel, tmp_path):
    with_text(duel, "Flying", "Kill a card with Flying.", "Swift")
    old = shutil.copytree(duel.path, tmp_path / "old")
    duel.game(VOCABULARY.replace("Only flyers block it.", "Nothing blocks it."))
    shown = run("diff", duel.path, "--since", old).stdout
    assert "Only flyers block it." in shown and "Nothing blocks it." in shown
    duel.build(since=old)
    (sheet,) = page_texts(duel.built / "reprint.pdf")
    assert "Nothing blocks it." in sheet and "Kill" not in sheet and "Swift" not in sheet
