import fontpkg
import numpy as np
import pypdfium2
import pytest

from support import page_texts, square_font

RED = (255, 0, 0)


def setting(game, text, keys="", box="[10, 10, 40, 40]"):
    game.rows([{"name": "One", "text": text}])
    return game.template(
        f'draw:\n  - text: {{box: {box}, value: "{{{{ text }}}}", icon_color: red, {keys}}}'
    )


def width(game, text, keys="size: 20"):
    left, _, right, _ = setting(game, text, keys, "[5, 10, 55, 40]").face().bounds()
    return right - left


def lines(game):
    with pypdfium2.PdfDocument(game.pdf()) as document:
        return document[0].get_textpage().get_text_range().split("\r\n")[:-1]


def test_pairs_are_kerned(game):
    assert width(game, "AVATAR") < width(game, "AVATAR", "size: 20, features: [-kern]") - 0.8


@pytest.mark.parametrize("font", ["Alegreya Sans", "Cinzel", "Alfa Slab One"])
def test_bold_and_italic_work_in_static_variable_and_single_weight_fonts(game, font):
    plain, bold, italic = (
        setting(game, text, f"size: 40, font: {font}").face() for text in ("II", "**II**", "*II*")
    )
    assert bold.ink > plain.ink * 1.08

    def lean(face):
        rows, columns = np.nonzero(face.pixels.min(axis=2) < 100)
        return columns[rows < rows.mean()].mean() - columns[rows > rows.mean()].mean()

    assert lean(italic) > lean(plain) + 4


@pytest.mark.parametrize("font", ["Alegreya Sans", "Black Ops One"])
def test_european_letters_greek_cyrillic_and_symbols_print_in_any_font(game, font):
    text = "Zażółć łódź Příliš ďábel Őrült Șțăî Ħġż Ğış Þðæ Ųėį Ŵŷ Ξέψη Їжґ Љђ ♥ ⚔ 🎲 →"
    setting(game, text, f"font: {font}")
    assert game.errors() == []
    assert text.replace(" ", "") in page_texts(game.pdf())[0].replace(" ", "")


def test_a_character_that_no_font_has_is_an_error_that_names_the_card(game):
    error = setting(game, "Draw 龍").error()
    assert error.startswith("cards.yaml:1:27: error: 'One': no font has '龍' (U+9F8D")
    assert "templates/card.yaml:2" in error


def test_the_games_own_font_is_used_by_name_and_as_a_fallback(game):
    game.write("fonts/odd name.otf", square_font("Blocky", "A龍"))
    for text, keys in (("A", "font: blocky"), ("A", "font: fonts/odd name.otf"), ("龍", "")):
        face = setting(game, text, f"size: 20mm, {keys}").face()
        assert face.ink == pytest.approx(3 * 16 * 16, rel=0.02)
    assert "龍" in page_texts(game.pdf())[0]


def test_the_games_own_family_has_its_bold(game):
    for weight in (400, 700):
        game.write(f"fonts/{weight}.ttf", fontpkg.path("Barlow Condensed", weight).read_bytes())
    setting(game, "a **b**", "font: Barlow Condensed")
    pdf = game.pdf().read_bytes()
    assert b"BarlowCondensed-700" in pdf
    assert b"BarlowCondensed-400" in pdf


def test_font_faults_are_located(game):
    assert "card.yaml:2:" in (error := setting(game, "a", "font: Cinzl").error())
    assert "did you mean 'Cinzel'" in error
    assert (
        "fonts/a.ttf is not a TrueType" in setting(game.write("fonts/a.ttf", b"junk"), "a").error()
    )


@pytest.mark.parametrize(
    ("align", "edge", "at"), [("left", 0, 10), ("center", None, 30), ("right", 2, 50)]
)
@pytest.mark.parametrize(("valign", "middle"), [("top", 12.3), ("middle", 30), ("bottom", 47.7)])
def test_alignment(game, align, edge, at, valign, middle):
    bounds = setting(game, "HH", f"size: 12, align: {align}, valign: {valign}").face().bounds()
    across = (bounds[0] + bounds[2]) / 2 if edge is None else bounds[edge]
    assert across == pytest.approx(at, abs=0.5)
    assert (bounds[1] + bounds[3]) / 2 == pytest.approx(middle, abs=0.15)


def test_justified_lines_reach_both_sides(game):
    left, _, right, _ = setting(game, "HH " * 9 + "H" * 14, "align: justify").face().bounds()
    assert (left, right) == pytest.approx((10, 50), abs=0.4)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("aaaaaaaa-bbbbbbbb", ["aaaaaaaa\ufffebbbbbbbb"]),  # how pdfium reports a break at a hyphen
        ("aaaaaaaa/bbbbbbbb", ["aaaaaaaa/", "bbbbbbbb"]),
        ("aaaaaa bbbbbb !", ["aaaaaa", "bbbbbb !"]),
        ("aaaaaaaa 10\xa0bbbb", ["aaaaaaaa", "10 bbbb"]),
        ("a\nb", ["a", "b"]),
    ],
)
def test_lines_break_where_unicode_says(game, text, expected):
    setting(game, text, "size: 10", "[10, 10, 21, 40]")
    assert [line.replace("\xa0", " ") for line in lines(game)] == expected


def test_chinese_breaks_between_characters_but_not_before_a_full_stop(game):
    game.write("fonts/cjk.otf", square_font("Han", "抽两张牌。"))
    assert lines(setting(game, "抽两张牌。抽两", "size: 10mm")) == ["抽两张", "牌。抽两"]


def test_right_to_left_text_starts_from_the_right_and_arabic_joins(game):
    face = setting(game, "שלום :circle:", "size: 14").face()
    assert face.bounds()[2] == pytest.approx(50, abs=0.6)
    assert face.bounds(RED)[2] < face.bounds((0, 0, 0))[0]
    inked = (setting(game, "سبعين", "size: 30").face().pixels.min(axis=2) < 100).any(axis=0)
    assert np.count_nonzero(inked[1:] != inked[:-1]) == 2, "the letters are not one stroke"


@pytest.mark.parametrize("before", ["H", "é — ж H", "🎲 H"])
def test_an_icon_follows_its_text_and_sits_on_the_baseline(game, before):
    face = setting(game, f"{before}:square:", "size: 16").face()
    left, top, _, bottom = face.bounds(RED)
    letters = face.pixels[:, int((left - 3 + 3.175) * face.scale) :].max(axis=2) < 60
    rows, columns = np.nonzero(letters)
    assert bottom == pytest.approx((rows.max() + 1) / face.scale - 3.175, abs=0.3)
    assert 0.3 < 3 - columns.max() / face.scale < 1.6
    assert 3.5 < bottom - top < 5.5


def test_a_text_that_is_only_an_icon_is_drawn(game):
    left, top, right, bottom = (
        setting(game, ":square:", "size: 30, align: center, valign: middle").face().bounds(RED)
    )
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((30, 30), abs=0.5)


def test_an_unknown_icon_is_an_error_with_a_suggestion(game):
    assert (
        "there is no icon 'sheild'; did you mean 'shield'" in setting(game, "Gain :sheild:").error()
    )


def test_text_shrinks_only_as_far_as_it_must_and_stays_in_its_box(game):
    left, top, right, bottom = (
        setting(game, "Many words to fit, gjy. " * 12, "size: 30, min_size: 5").face().bounds()
    )
    assert 10 <= left < right <= 50.05
    assert 10 <= top < 45 < bottom <= 50.05


@pytest.mark.parametrize(
    ("text", "reason"), [("word " * 200, "mm high at 7 pt"), ("W" * 40, "mm wide at 7 pt")]
)
def test_text_that_cannot_fit_is_an_error_at_the_row_that_names_the_card(game, text, reason):
    error = setting(game, text, "min_size: 7").error()
    assert error.startswith("cards.yaml:1:27: error: 'One': the text does not fit")
    assert reason in error
    assert error.endswith("(see templates/card.yaml:2)")


def test_text_does_not_shrink_unless_asked(game):
    assert "at 30 pt" in setting(game, "Many words to fit. " * 4, "size: 30").error()


def test_every_card_that_overflows_is_named_even_with_the_same_text(game):
    setting(game, "").rows([{"name": name, "text": "word " * 200} for name in ("Ant", "Bee")])
    assert [error.split("'")[1] for error in game.errors()] == ["Ant", "Bee"]
