import sys

import pytest

import punchboard
from support import Raster, page_texts, pages, square_font

BOX = "box: [10, 10, 40, 20]"


def draft(game):
    result = punchboard.build(game.load(draft=True), game.output, to="pdf")
    return [p.message for p in result.problems if p.level == "warning"], result.folder / "print.pdf"


@pytest.mark.parametrize(
    ("element", "warning"),
    [
        (f"text: {{{BOX}, value: {'word ' * 400}}}", "does not fit"),
        (f"text: {{{BOX}, value: 'Gain :coyn:'}}", "there is no icon 'coyn'"),
        (f'text: {{{BOX}, value: "\\U000F0123"}}', "no font has"),
        (f"icon: {{{BOX}, name: coyn}}", "there is no icon 'coyn'"),
        (f"image: {{{BOX}, file: art/none.png}}", "472 x 236 px"),
        (f"image: {{{BOX}, file: cards.yaml}}", "is not a PNG"),
    ],
)
def test_what_stops_a_build_is_a_warning_in_a_draft_and_shows_in_its_box(game, element, warning):
    assert warning in game.template(f"draw:\n  - {element}").error()
    warnings, pdf = draft(game)
    assert warning in warnings[0]
    (page,) = pages(pdf, 127)
    left, top, right, bottom = Raster(page.pixels[80:500, 55:360], 127).bounds()
    assert right - left <= 40.8 and bottom - top <= 20.8
    assert "draft" in page_texts(pdf)[0]


@pytest.mark.skipif(sys.platform != "linux", reason="finds fonts by the XDG variables")
def test_only_a_draft_borrows_a_system_font_and_it_says_so(game, tmp_path, monkeypatch):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts/han.otf").write_bytes(square_font("Borrowed Han", "龍"))
    for variable in ("XDG_DATA_HOME", "XDG_DATA_DIRS", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert "no font has '龍'" in game.template(f"draw: [text: {{{BOX}, value: 龍}}]").error()
    warnings, pdf = draft(game)
    assert warnings == [
        "this draft uses the system's font 'Borrowed Han'; to keep it, copy it into fonts/"
    ]
    assert "龍" in page_texts(pdf)[0]
