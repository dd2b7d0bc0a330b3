"""A drawing as a template, and the commands that start one."""

import io
import shutil
from pathlib import Path

import pytest
from PIL import Image

import punchboard
from support import page_texts, run, tree

RED, BLUE, GOLD, WHITE = (255, 0, 0), (0, 0, 255), (255, 215, 0), (255, 255, 255)
BANNER = '<rect x="10" y="10" width="40" height="10" fill="gold"/>'
NAME = '<text x="12" y="17" font-size="5" fill="blue">{{ name }}</text>'
SLOT = '<circle data-name="{{ art }}" cx="30" cy="50" r="10"/>'


def drawing(*lines, page='width="63.5mm" height="88.9mm" viewBox="0 0 63.5 88.9"'):
    """Its first object is on line 2."""
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {page}>', *lines, "</svg>"])


def drawn(game, *lines, **page):
    game.game("components: {cards: {template: card.svg, rows: cards.yaml}}")
    return game.write("templates/card.svg", drawing(*lines, **page))


def png(colour):
    Image.new("RGB", (600, 300), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_a_long_name_shrinks_to_fit_the_shape_that_it_lies_on(game):
    drawn(game, BANNER, NAME).rows([{"id": "one", "name": "The Very Long Name of the Hare King"}])
    left, top, right, bottom = game.face().bounds(BLUE)
    assert (left, right) == pytest.approx((12, 44), abs=4)
    assert 10 < top < bottom < 20


def test_a_text_that_cannot_fit_is_an_error_at_its_row(game):
    error = drawn(game, BANNER, NAME).rows([{"id": "one", "name": "Far too long " * 40}]).error()
    assert error.startswith("cards.yaml:1:")
    assert "templates/card.svg:3" in error


def test_a_text_with_only_a_start_is_centred_if_it_was_drawn_so(game):
    drawn(game, BANNER, '<text x="20.9" y="17" font-size="5" font-family="Oswald" fill="blue">{{ name }}</text>')  # fmt: skip
    left, _, right, _ = game.face().bounds(BLUE)
    assert (left + right) / 2 == pytest.approx(30, abs=0.6)


def test_a_turned_field_stays_turned(game):
    left, top, right, bottom = drawn(game, f'<g transform="rotate(90 30 30)">{BANNER}{NAME}</g>').face().bounds(BLUE)  # fmt: skip
    assert (left, top) == pytest.approx((43, 12), abs=0.5)
    assert bottom - top > 2 * (right - left)


def test_a_picture_covers_the_shape_that_names_it(game):
    drawn(game, SLOT).write("a.png", png("red")).rows("- {name: One, art: a.png}")
    face = game.face()
    assert face.bounds(RED) == pytest.approx((20, 40, 40, 60), abs=0.2)
    assert face.at(21, 41) == WHITE


@pytest.mark.parametrize(
    "over",
    [
        '<rect x="20" y="5" width="20" height="60" fill="cyan" style="{}"/>',
        '<rect x="20" y="5" width="20" height="60" fill="cyan" style="{};filter:blur(.1px)"/>',
        '<g style="{}"><rect x="20" y="5" width="20" height="60" id="{{{{ tint }}}}"/></g>',
    ],
    ids=["art", "pixels", "field"],
)
def test_a_blend_reaches_the_art_and_the_fields_under_it(game, over):
    drawn(game, BANNER, SLOT, over.format("mix-blend-mode:multiply"))
    game.write("a.png", png("magenta")).write("b.png", png("cyan"))
    face = game.rows("- {name: One, art: a.png, tint: b.png}").face()
    assert (face.at(30, 15), face.at(30, 50)) == ((0, 215, 0), BLUE)


def test_a_conditional_layer_is_drawn_only_then_even_if_it_was_hidden(game):
    drawn(game, f'<g data-name="when: kind == “spell”" display="none">{BANNER}</g>')
    game.rows("[{name: One, kind: spell}, {name: Two, kind: item}]")
    assert (game.face().at(30, 15), game.face("cards/two").at(30, 15)) == (GOLD, WHITE)


@pytest.mark.parametrize(
    ("page", "cut", "unit"),
    [
        ('width="69.5mm" height="94.9mm" viewBox="0 0 69.5 94.9"', 3, 1),
        ('width="825" height="1125"', 37.5, 300 / 25.4),
        ('viewBox="0 0 180 252"', 0, 72 / 25.4),
    ],
)
def test_the_page_is_the_piece_with_or_without_bleed(game, page, cut, unit):
    face = drawn(game, f'<g transform="translate({cut} {cut}) scale({unit})">{BANNER}</g>', page=page).face()  # fmt: skip
    assert face.bounds(GOLD) == pytest.approx((10, 10, 50, 20), abs=0.15)


def test_bleed_that_the_page_lacks_is_mirrored(game):
    face = drawn(game, '<path d="M0 0h20v20H0z" fill="red"/>').face()
    assert face.bounds(RED) == pytest.approx((-3.175, -3.175, 20, 20), abs=0.15)
    assert game.problems() == []


@pytest.mark.parametrize(
    ("line", "start", "words"),
    [
        (NAME.replace("name", "nmae"), "templates/card.svg:3:1: error", "did you mean 'name'?"),
        (NAME.replace("name", "name +"), "templates/card.svg:3:", "error"),
        ('<g id="when: cots > 1"><circle r="1"/></g>', "templates/card.svg:3:1: error", "cots"),
        ('<path id="{{ name }}" d="M0 0h9v9zM20 0h9v9z"/>', "templates/card.svg:3:1: error", "outlines"),
        ('<circle cx="30" cy="40" r="5" style="mix-blend-mode:plus-lighter"/>', "templates/card.svg:3:1: warning", "blend mode"),
        ("<g>", "templates/card.svg:4:3: error", "not valid SVG"),
        (NAME.replace("blue", "yellow"), "", "[contrast]"),
        ('<text x="20" y="50" font-size="1">Fixed words</text>', "", "[small_text]"),
    ],
)  # fmt: skip
def test_a_problem_points_into_the_drawing(game, line, start, words):
    (problem,) = drawn(game, BANNER, line).problems()
    assert problem.startswith(start)
    assert words in problem
    assert start or "templates/card.svg:3" in problem


def test_a_page_of_other_proportions_is_reported(game):
    (problem,) = drawn(game, BANNER, page='width="210mm" height="100mm"').problems()
    assert problem.startswith("templates/card.svg:1:1: warning: this page is 210 x 100 mm")


def test_a_page_of_no_width_is_an_error(game):
    error = drawn(game, BANNER, page='viewBox="0 0 1e-30 100"').error()
    assert error.startswith("templates/card.svg:1:1: error: this page is too small")


def test_fields_and_fixed_words_are_translated(game):
    fixed = '<text x="12" y="40" font-size="5">Attack</text>'
    logo = '<text x="12" y="60" font-size="5">Big<tspan fill="red">Logo</tspan></text>'
    drawn(game, BANNER, NAME, fixed, logo)
    assert run("translate", game.path, "fr").exit_code == 0
    text = (game.path / "translations/fr.yaml").read_text()
    assert '# templates/card.svg:4\n- source: "Attack"' in text
    for source, french in (("One", "Une"), ("Attack", "Attaque")):
        text = text.replace(
            f'"{source}"\n  translation: ""', f'"{source}"\n  translation: {french}'
        )
    built = game.write("translations/fr.yaml", text).build(to="pdf", lang="fr")
    assert "Une Attaque BigLogo" in " ".join(page_texts(built.folder / "print.pdf"))
    assert any(p.line == 5 and "not translated" in p.message for p in built.problems)


def test_yaml_includes_a_drawing_and_draws_on_top(game):
    game.write("templates/frame.svg", drawing(BANNER, NAME))
    face = game.template("include: frame.svg\ndraw: [rect: {box: [40, 12, 5, 5], fill: red}]").face()  # fmt: skip
    assert (face.at(42, 14), face.at(48, 14), bool(face.bounds(BLUE))) == (RED, GOLD, True)


def test_a_rebuild_follows_the_drawing_its_links_and_its_rows(game):
    linked = '<image href="b.png" x="9" y="70" width="20" height="10"/>'
    drawn(game, BANNER, NAME, linked).write("templates/b.png", png("red"))
    before = tree(game.build(to="svg").folder)
    for edit in (
        lambda: drawn(game, BANNER.replace("gold", "pink"), NAME, linked),
        lambda: drawn(game, BANNER.replace("gold", "pink"), NAME.replace("12", "14"), linked),
        lambda: game.write("templates/b.png", png("blue")),
        lambda: game.rows("- {id: one, name: Uno}"),
    ):
        edit()
        fresh = game.output.with_name("fresh")
        shutil.rmtree(fresh, ignore_errors=True)
        before, earlier = tree(game.build(to="svg").folder), before
        assert before == tree(punchboard.build(game.path, fresh, to="svg").folder)
        assert before["svg/cards/one.svg"] != earlier["svg/cards/one.svg"]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (['<g id="a"><use href="#a"/></g>'], "past the limit"),
        (["<g>" * 99, NAME, "</g>" * 99], "64 levels"),
        ([NAME.replace("<text", '<text id="a0"'), *(f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(25))], "past the limit"),
        (['<image href="../../secret.png" width="9" height="9"/>'], "outside the game's folder"),
    ],
)  # fmt: skip
def test_a_template_is_held_to_the_limits_of_art(game, tmp_path, lines, message):
    (tmp_path / "secret.png").write_bytes(png("red"))
    assert message in drawn(game, *lines).error()


def test_the_blank_has_guides_that_do_not_print_and_overwrites_nothing(tmp_path, game):
    file = game.path / "templates/blank.svg"
    assert run("blank", file, "--size", "40x60", "--bleed", "3").exit_code == 0
    text = file.read_text()
    assert 'width="46mm" height="66mm"' in text
    assert '"M3 3L43 3L43 63L3 63Z"' in text
    game.game("components: {cards: {template: blank.svg, rows: cards.yaml, size: 40x60}}")
    assert game.face().is_blank
    again = run("blank", file)
    assert (again.exit_code, "is there already" in again.stderr, file.read_text()) == (
        2,
        True,
        text,
    )


@pytest.mark.parametrize("editor", ["figma", "illustrator"])
def test_a_new_game_from_a_layout_has_a_table_of_its_fields_and_builds(tmp_path, editor):
    layout = Path(__file__).with_name("editors") / f"{editor}.svg"
    assert run("new", tmp_path / "new", "--from", layout, "--size", "2in").exit_code == 0
    heading, row = (tmp_path / "new/cards.csv").read_text("utf-8-sig").splitlines()
    example = dict(zip(heading.split(","), row.split(","), strict=True))
    assert (set(example), example["kind"]) == ({"name", "count", "image", "text", "kind"}, "spell")
    built = punchboard.build(tmp_path / "new", tmp_path / "output", to="pdf")
    assert "What this card does." in " ".join(page_texts(built.folder / "print.pdf"))


@pytest.mark.parametrize("size", ["tarot", "poker-landscape", "50x50"])
def test_a_new_game_takes_its_size_from_the_blank(tmp_path, size):
    run("blank", tmp_path / "a.svg", "--size", size, "--bleed", "4")
    result = run("new", tmp_path / "new", "--from", tmp_path / "a.svg")
    assert "nothing here is a field" in result.stderr
    assert f"size: {size}\n" in (tmp_path / "new/game.yaml").read_text()
