from itertools import pairwise

import pytest

from text.typeset import fronts, lines, said, shapes, with_text, word, words

PROSE = (
    "Whenever an opponent's creature becomes blocked, you may immediately reshuffle your "
    "discarded equipment and counterattack with everything remaining on the battlefield."
)


def starts(face):
    """Where each line begins and ends."""
    rows = {}
    for each in words(face):
        rows.setdefault(each.baseline, []).append(each)
    return [(row[0].x, row[-1].right) for row in rows.values()]


def test_lines_go_round_a_badge_and_take_the_full_width_after_it(game):
    (face,) = fronts(with_text(game, "word " * 60, avoid=[[5, 5, 20, 6]]))
    assert [left > 25 for left, _ in starts(face)[:4]] == [True, True, False, False]


def test_text_with_no_way_round_is_an_error(game):
    error = with_text(game, PROSE, box=[5, 5, 50, 20], avoid=[5, 5, 48, 18]).error()
    assert "does not fit" in error and "with what it avoids" in error


def test_items_hang_from_a_bullet_or_a_number(game):
    texts = f"Choose:\n- {PROSE}", f"9. {PROSE}\n10. Pass.", "-1 to hit"
    bulleted, numbered, minus = fronts(with_text(game, *texts, lists=True))
    (bullet,) = shapes(bulleted, (0, 0, 0))
    lefts = [left for left, _ in starts(bulleted)[1:]]
    assert len(lefts) > 2 and set(lefts) == {lefts[0]} and 5 <= bullet.x < bullet.right < lefts[0]
    assert word(numbered, "Whenever").x == word(numbered, "Pass.").x > word(numbered, "10.").right
    assert said(minus) == "-1 to hit"


def test_a_list_from_the_right_has_its_numbers_on_the_right(game):
    (face,) = fronts(with_text(game, "1. שלום", lists=True))
    assert word(face, "םולש").right < word(face, ".1").x < word(face, ".1").right <= 58.01


def test_a_gap_comes_between_paragraphs_only(game):
    (face,) = fronts(with_text(game, "a\nb " + "word " * 6, size="5mm", paragraph_gap=0.5))
    baselines = sorted({each.baseline for each in words(face)})
    assert [b - a for a, b in pairwise(baselines)] == pytest.approx([8.5, 6])


def test_a_rule_divides_rules_from_flavour_only_where_a_card_has_both(game):
    game.rows("""
        - {name: Both, text: Draw., flavour: "Hush.\\n- Odile"}
        - {name: Rules, text: Draw.}
        - {name: Flavour, flavour: Hush.}
    """).template("""
        draw:
          - text: {box: [5, 5, 50, 40], value: "{{ text }}", flavour: "{{ flavour }}", divider: red, lists: yes}
    """)
    both, rules, flavour = fronts(game)
    (rule,) = shapes(both, (255, 0, 0))
    assert word(both, "Draw.").baseline < rule.y < word(both, "Hush.").baseline - 2
    assert lines(both)[-1] == "- Odile" and word(both, "Hush.").font.endswith("Italic")
    assert shapes(rules, (255, 0, 0)) == shapes(flavour, (255, 0, 0)) == []
    assert word(flavour, "Hush.").baseline == pytest.approx(word(rules, "Draw.").baseline, abs=0.1)


def test_words_are_divided_by_the_rules_of_the_games_language(game):
    deck = "components: {cards: {template: card, rows: cards.yaml}}\nlanguage: "
    with_text(game.game(deck + "de"), "Verteidigungszauber", box=[5, 5, 17, 40], hyphenate=True)
    first, second = lines(fronts(game)[0])
    assert (first, second) in [("Verteidi-", "gungszauber"), ("Verteidigungs-", "zauber")]
    assert "no rules for hyphenating" in game.game(deck + "tlh").error()


def test_a_translation_with_no_rules_for_hyphens_still_prints(game):
    with_text(game, "Draw", hyphenate=True)
    game.write("translations/he.yaml", "- {source: Draw, translation: שלוף}")
    assert said(fronts(game, lang="he")[0]) == "ףולש"


def test_empty_items_and_empty_styled_words_print_nothing(game):
    faces = fronts(with_text(game, "[]{red}", "- \n\n1. \na", lists=True, hyphenate=True))
    assert [said(face) for face in faces] == ["", "1. a"]


def test_justified_text_with_hyphens_has_narrower_gaps(game):
    def widest_gap(**keys):
        (face,) = fronts(with_text(game, PROSE, box=[5, 5, 36, 70], align="justify", **keys))
        inked = [each for each in words(face) if each.text.strip()]
        return max(b.x - a.right for a, b in pairwise(inked) if a.baseline == b.baseline)

    assert widest_gap(hyphenate=True) < 0.6 * widest_gap()


def test_even_lines_leave_no_word_alone_on_the_last(game):
    texts = [" ".join(PROSE.split()[:count]) for count in range(7, 21)]

    def lone_words(**keys):
        faces = fronts(with_text(game, *texts, **keys))
        return sum(" " not in lines(face)[-1] for face in faces)

    assert lone_words() >= 2
    assert lone_words(even_lines=True) == 0


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        ("en", '“It’s ‘safe’,” in the ’90s, at 6".'),
        ("de", '„It’s ‚safe‘,“ in the ’90s, at 6".'),
        ("fr", '« It’s “safe”, » in the ’90s, at 6".'),
    ],
)
def test_quotes_curl_as_the_language_sets_them(game, language, printed):
    game.game("components: {cards: {template: card, rows: cards.yaml}}\nlanguage: " + language)
    with_text(game, "\"It's *'safe'*,\" in the '90s, at 6\".", quotes="curly")
    assert said(fronts(game)[0]) == printed


def test_a_uniform_size_is_the_one_that_fits_every_row(game):
    def sizes(**keys):
        with_text(game, "Draw.", PROSE, box=[5, 5, 50, 14], size=14, min_size=5, **keys)
        return [words(face)[0].points for face in fronts(game)]

    large, small = sizes()
    assert large == 14 > small
    assert sizes(uniform=True) == [small, small]
