import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

from punchboard.drawing.nodes import Text
from punchboard.drawing.traversal import find
from support import page_texts, run
from text.typeset import fronts, shapes, with_text, word


def bar(left, right):
    pen = TTGlyphPen(None)
    pen.moveTo((left, 0))
    for point in ((left, 700), (right, 700), (right, 0)):
        pen.lineTo(point)
    pen.closePath()
    return pen.glyph()


def font(family, advance=1000, width_class=5, char="A", layers=None):
    """Its one letter is a bar, and `advance` tells it from other fonts."""
    glyphs = {
        ".notdef": bar(0, 9),
        "letter": bar(0, advance),
        "a": bar(0, 500),
        "b": bar(500, 1000),
    }
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(char): "letter"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (advance, g.xMin) for name, g in glyphs.items()})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(usWidthClass=width_class)
    builder.setupPost()
    if layers:
        builder.setupCOLR({"letter": layers})
        builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    return saved(builder.font)


def saved(made):
    made.save(file := io.BytesIO())
    return file.getvalue()


def advance(game, family):
    letter = word(fronts(with_text(game, "A", font=family, size="10mm"))[0], "A")
    return round((letter.right - letter.x) * 100)


def test_every_face_of_a_collection_is_found(game):
    both = TTCollection()
    both.fonts = [TTFont(io.BytesIO(font(*face))) for face in (("First", 900), ("Second", 700))]
    game.write("fonts/both.ttc", saved(both))
    assert (advance(game, "First"), advance(game, "Second")) == (900, 700)
    assert page_texts(game.pdf())[0].startswith("A")


@pytest.mark.parametrize("flavour", ["woff", "woff2"])
def test_web_fonts_work_and_a_damaged_one_is_an_error(game, flavour):
    web = TTFont(io.BytesIO(font("Web", 800)))
    web.flavor = flavour
    assert advance(game.write(f"fonts/web.{flavour}", saved(web)), "Web") == 800
    game.write(f"fonts/web.{flavour}", saved(web)[:90])
    assert f"fonts/web.{flavour} is a damaged web font" in game.errors()[0]


def test_a_game_from_a_table_takes_its_web_fonts_along(game, tmp_path):
    web = TTFont(io.BytesIO(font("Web")))
    web.flavor = "woff"
    game.write("fonts/web.woff", saved(web)).write("list.csv", "Name,Text\nCat,Nap.\n")
    assert run("new", tmp_path / "mine", "--from", game.path / "list.csv").exit_code == 0
    assert (tmp_path / "mine/fonts/web.woff").exists()


def test_a_condensed_file_does_not_replace_its_familys_regular(game):
    game.write("fonts/a.ttf", font("Bar", 600, width_class=3)).write("fonts/b.ttf", font("Bar"))
    assert (advance(game, "Bar"), advance(game, "Bar Condensed")) == (1000, 600)


def solid(glyph, index):
    paint = {"Format": 2, "PaletteIndex": index, "Alpha": 1}
    return {"Format": 10, "Glyph": glyph, "Paint": paint}


@pytest.mark.parametrize(
    "layers",
    [[("a", 0), ("b", 1)], {"Format": 1, "Layers": [solid("a", 0), solid("b", 1)]}],
    ids=["version 0", "version 1"],
)
def test_a_colour_fonts_emoji_print_in_colour(game, layers):
    # Fonts for the web divide one family among several files.
    for number, char in enumerate("🔥🐉"):
        game.write(f"fonts/emoji-{number}.ttf", font("Emoji", char=char, layers=layers))
    face = with_text(game, "🐉", size="10mm").face("cards/c0")
    red, blue = face.bounds((255, 0, 0)), face.bounds((0, 0, 255))
    assert (red[0], red[2], blue[0], blue[2]) == pytest.approx((5, 10, 10, 15), abs=0.2)


def test_without_one_discs_squares_and_hearts_keep_their_colours(game):
    (face,) = fronts(with_text(game, "Pay 🔴🟥❤️ for 🔵💙, 🟢 or 🟨."))
    colours = (220, 47, 47), (31, 116, 212), (67, 164, 71), (249, 207, 44)
    assert [len(shapes(face, colour)) for colour in colours] == [3, 2, 1, 1]


@pytest.mark.parametrize("marked", [" \u20e0", "\u20e0", "A\u20dd", "1\u20de"])
def test_an_enclosing_mark_stands_clear_of_the_words_beside_it(game, marked):
    (face,) = fronts(with_text(game, f"Draw\n{marked} Hold", size=20))
    rings = [
        run.outline().bounds
        for text, _ in find(Text, face.art)
        for run in text.runs
        if any(marked[-1] in glyph.text for each in run.words for glyph in each.glyphs)
    ]
    assert len(rings) == 1
    assert rings[0].x > 4.99 and rings[0].right < word(face, "Hold").x
