"""What all targets share: the command, settings, preflight and the output folder."""

import io
import re

import pytest
from click.testing import CliRunner
from PIL import Image

from punchboard.cli.export import command
from punchboard.drawing.nodes import Drawing, Group, Shape
from punchboard.drawing.paths import rectangle
from punchboard.exporters.names import TARGETS
from punchboard.exporters.preflight.images import check_png, check_svg
from punchboard.exporters.preflight.pdfs import check_pdf
from punchboard.exporters.products import PRODUCT_KEYS
from punchboard.exporters.registry import target_named
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box
from punchboard.model.sizes import Size
from punchboard.write.pdf.palettes import Palette
from punchboard.write.pdf.press import X1A, write_press_pdf
from support import ROOT, page_texts, tree


def run(game, *arguments):
    return CliRunner().invoke(
        command,
        [str(game.path), "-o", str(game.output), *map(str, arguments)],
        catch_exceptions=False,
    )


@pytest.mark.parametrize("target", TARGETS)
def test_every_target_gives_the_same_bytes_again_with_a_report_and_a_proof(game, export, target):
    game.template("draw: [text: {value: Hello, box: [9, 9, 40, 9]}]")
    result = run(game, "--for", target)
    assert result.exit_code == 0, result.stderr
    first = tree(game.built / target)
    assert tree(export(target).folder) == first
    assert re.search(r"## Steps\n\n1\. .*## Preflight", first["README.md"].decode(), re.DOTALL)
    assert "Hello" in page_texts(first["proof-sheet.pdf"])[0]


def test_builds_and_exports_leave_each_other_alone_and_stale_files_go(game, export):
    folder = export("mpc").folder
    (folder / "mine.txt").write_text("mine")
    before = tree(folder)
    game.build(to="pdf,svg,png")
    assert tree(folder) == before
    game.rows("- name: Two")
    export("mpc")
    assert [name for name in tree(folder) if "fronts" in name or "mine" in name] == [
        "cards/fronts/001-two-x1.png",
        "mine.txt",
    ]
    assert (game.built / "print.pdf").exists()


def test_a_translation_has_its_own_folder(game):
    game.template("draw: [text: {value: Hello, box: [9, 9, 40, 9]}]").write(
        "translations/fr.yaml", "- {source: Hello, translation: Bonjour}"
    )
    assert run(game, "--for", "offset", "--lang", "fr").exit_code == 0
    assert page_texts(game.output / "game-fr/offset/print/cards.pdf") == ["Bonjour"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--for", "mpc", "--dpi", "600"], "--dpi does not apply to mpc"),
        (["--for", "art", "--dpi", "lots"], "--dpi: "),
        (["--for", "art", "--to", "tiff"], "--to: "),
        (["--for", "tts", "--base-url", "example.com"], "expected a folder's address"),
        (["--for", "offset", "--profile", __file__], "is not an ICC profile"),
    ],
)
def test_wrong_usage_has_status_2(game, arguments, message):
    result = run(game, *arguments)
    assert (result.exit_code, message in result.stderr, tree(game.output)) == (2, True, {})


@pytest.mark.parametrize(
    ("top", "own", "error"),
    [
        ("{mcp: {}}", "", "3:10: error: 'export' has no key 'mcp'; did you mean 'mpc'?"),
        ("{mpc: {bled: 3}}", "", "did you mean 'bleed'?"),
        ("{mpc: {bleed: 900}}", "", "more than the limit"),
        ("{mpc: {products: {X: {size: 50}}}}", "", "the product 'X' needs 'for'"),
        ("{mpc: {products: {Poker: {pixels: [99999, 99999]}}}}", "", "at most 100 megapixels"),
        ("[mpc]", "", "must be lines of 'key: value'"),
        ("", "{mpc: {product: Pocker}}", "did you mean 'Poker'?"),
        ("", "{mpc: no}", "expected skip"),
        ("", "{mpc: skip}", "nothing in this game can be exported for mpc"),
    ],
)
def test_slips_in_the_settings_are_located(game, top, own, error):
    game.game(f"export: {top}\ncomponents:\n  cards:\n    template: card\n    export: {own}")
    result = run(game, "--for", "mpc")
    assert (result.exit_code, tree(game.output)) == (1, {})
    assert error in result.stderr


def test_text_near_the_vendors_cut_is_warned_of_and_strict_stops(game, export, told):
    game.game("components: {coin: {kind: token, size: 0.75in, shape: round, template: card}}")
    game.template(
        "draw: [text: {value: Wide word, box: [0, 0, 100%, 100%], align: center, valign: middle}]"
    )
    assert "card.yaml:1:8: warning: on coin in coin, 'Wide word' is outside the safe zone" in told(
        export("gamecrafter")
    )
    assert run(game, "--for", "gamecrafter", "--strict").exit_code == 1
    game.template(
        "draw: [text: {value: Word, box: [0, 0, 100%, 100%], align: center, valign: middle}]"
    )
    assert not told(export("gamecrafter"))


@pytest.mark.parametrize(
    ("x", "checks", "is_told"), [(45, "{}", True), (55, "{}", False), (45, "{margin: off}", False)]
)
def test_text_across_a_fold_is_warned_of(game, export, told, x, checks, is_told):
    game.game(
        f"checks: {checks}\ncomponents: {{board: {{kind: board, size: 100, template: card, export: {{offset: {{folds: quarter}}}}}}}}"
    )
    game.template(f"draw: [text: {{value: The long road, box: [{x}, 20, 40, 9]}}]")
    assert ("'The long road' runs across a fold" in told(export("offset"))) == is_told


@pytest.mark.parametrize(("pixels", "is_told"), [(250, True), (300, False)])
def test_a_picture_under_300_dpi_is_warned_of(game, export, told, pixels, is_told):
    Image.new("RGB", (pixels, pixels), "red").save(file := io.BytesIO(), "PNG")
    game.write("a.png", file.getvalue()).template(
        "draw: [image: {file: a.png, box: [9, 9, 1in, 1in]}]"
    )
    assert ("a.png prints at 250 dpi, where 300 is asked for" in told(export("mpc"))) == is_told


def test_reading_back_finds_files_that_are_wrong():
    art = Group((Shape(rectangle(Box(0, 0, 9, 9)), Colour(255, 0, 0, 0.5)),))
    pdf = write_press_pdf([Drawing(Size(50, 50), art, 3)], "T", Palette())
    verdicts = check_pdf(pdf, [(Size(50, 50), 2)], X1A)
    assert {check for check, fault in verdicts.items() if fault} == {
        "page size and boxes",
        "PDF/X entries",
        "colour space",
        "no transparency",
    }
    Image.new("L", (9, 9)).save(file := io.BytesIO(), "PNG")
    assert all(check_png(file.getvalue()[:-14], (10, 10), 300).values())
    assert check_svg(b'<svg width="9mm" height="9mm"/>', Size(9, 10))["page size"]
    assert check_svg(b"<svg", Size(9, 10))["file is whole"]


def test_every_key_is_in_the_docs():
    docs = (ROOT / "docs" / "exports.md").read_text()
    targets = list(map(target_named, TARGETS))
    keys = {
        *TARGETS,
        *PRODUCT_KEYS,
        *(key for t in targets for key in (*t.game_keys, *t.component_keys)),
    }
    assert not {key for key in keys if f"`{key}`" not in docs}
