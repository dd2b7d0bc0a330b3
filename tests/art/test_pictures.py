import io
import os
import shutil
import struct
import zlib

import numpy as np
import pikepdf
import pytest
import resvg_py
from PIL import Image

import punchboard
from support import run

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def halves(mode="RGB", size=(1200, 600)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image.convert(mode)


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def showing(game, name, content, keys="", above=""):
    game.write(f"art/{name}", content)
    return game.template(
        f"{above}\ndraw:\n  - image: {{box: [10, 10, 40, 40], file: art/{name}, {keys}}}"
    )


def svg(body, size="0 0 100 100"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="{size}">{body}</svg>'


@pytest.mark.parametrize(
    ("keys", "red"),
    [
        ("", (10, 20, 30, 40)),
        ("fit: cover", (10, 10, 30, 50)),
        ("fit: cover, focus: [0, 0]", (10, 10, 50, 50)),
        ("fit: stretch", (10, 10, 30, 50)),
    ],
)
def test_a_picture_fits_its_box(game, keys, red):
    assert showing(game, "a.png", saved(halves(), "PNG"), keys).face().bounds(RED) == pytest.approx(
        red, abs=0.2
    )


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("PNG", "P"),
        ("PNG", "RGBA"),
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("WEBP", "RGB"),
        ("GIF", "P"),
        ("TIFF", "RGB"),
    ],
)
def test_pictures_of_every_kind_keep_their_colours(game, kind, mode):
    face = showing(game, "a.png", saved(halves(mode), kind)).face()
    assert (*face.at(15, 30), *face.at(45, 30)) == pytest.approx((*RED, *BLUE), abs=6)


def test_a_picture_that_is_written_in_bands_comes_out_whole(game, monkeypatch):
    image = Image.linear_gradient("L").convert("RGBA")
    image.putalpha(Image.radial_gradient("L"))
    whole = showing(game, "a.png", saved(image, "PNG")).face().pixels
    monkeypatch.setattr("punchboard.write.pictures.renditions._PIXELS_AT_ONCE", 256 * 100)
    shutil.rmtree(game.built)
    assert (game.face().pixels == whole).all()


def test_sixteen_bit_grey_is_not_burnt_out(game):
    image = Image.fromarray(np.full((600, 600), 0x8080, np.uint16))
    assert showing(game, "a.png", saved(image, "PNG")).face().at(30, 30) == (128, 128, 128)


def test_what_is_behind_a_transparent_picture_shows(game):
    image = Image.new("RGBA", (600, 600), (255, 0, 0, 128))
    face = showing(game, "a.png", saved(image, "PNG"), above="background: blue").face()
    assert face.at(30, 30) == pytest.approx((128, 0, 127), abs=2)


def test_a_photograph_is_turned_as_its_camera_says(game):
    exif = Image.Exif()
    exif[0x0112] = 6
    face = showing(game, "a.jpg", saved(halves(), "JPEG", exif=exif)).face()
    assert face.bounds(RED, 40) == pytest.approx((20, 10, 40, 30), abs=0.4)


def test_a_jpeg_that_needs_no_reducing_is_embedded_untouched(game):
    data = saved(halves(size=(600, 300)), "JPEG")
    assert data in showing(game, "a.jpg", data).pdf().read_bytes()


def test_a_missing_picture_is_an_error_at_the_row_and_a_placeholder_in_a_draft(game):
    game.write("art/ones.png", b"").template(
        'draw:\n  - image: {box: [0, 0, 1in, 2in], file: "art/{{ id }}.png"}'
    )
    error = game.error()
    assert error.startswith(
        "cards.yaml:1:3: error: 'One': there is no file 'art/one.png'; did you mean 'art/ones.png'?"
    )
    assert "300 x 600 px" in error
    result = run("build", game.path, "-o", game.output, "--draft")
    assert (result.exit_code, result.stderr.count("warning: 'One': there is no file")) == (0, 1)


def test_damaged_and_enormous_pictures_are_refused(game):
    assert "art/a.png is damaged" in showing(game, "a.png", saved(halves(), "PNG")[:300]).error()
    header = b"IHDR" + struct.pack(">IIBBBBB", 12000, 9000, 8, 2, 0, 0, 0)
    huge = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + zlib.crc32(header).to_bytes(4) + b"\0\0\0\0IDAT"
    assert "limit of 100 megapixels" in showing(game, "a.png", huge).error()


ART = {
    "shapes": '<rect x="5" y="5" width="40" height="30" rx="12" ry="6" fill="teal"/><ellipse cx="70" cy="20" rx="20" ry="9"/>'
    '<polygon points="5,50 40,55 20,90" fill="none" stroke="red" stroke-width="4" stroke-linejoin="round"/>'
    '<line x1="50" y1="50" x2="95" y2="95" stroke="rgb(0,0,200)" stroke-width="3" stroke-dasharray="6 3"/>',
    "paths": '<path d="M10 50a20 12 30 1 1 40 0q10-30 20 0t20 0v30s-40 25-80 0z m20 10h20v10h-20z" fill-rule="evenodd" fill="#a33"/>',
    "styles": "<style>.a{fill:green} #b{fill:orange} g>circle{stroke:navy;stroke-width:3}</style>"
    '<g fill="red" color="purple" opacity=".7"><circle class="a" cx="30" cy="30" r="20" fill="blue"/><circle id="b" class="a" cx="50" cy="40" r="20"/>'
    '<rect y="70" width="50%" height="20" style="fill:currentColor"/><rect width="99" height="99" display="none"/></g>',
    "reuse": '<defs><symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></symbol><rect id="r" width="20" height="9"/></defs>'
    '<use href="#s" x="10" y="10" width="30" height="50" fill="crimson"/><use xlink:href="#r" x="9" transform="translate(50 50) rotate(30) skewX(20)"/>',
    "gradients": '<linearGradient id="a"><stop offset="10%" stop-color="red"/><stop offset="1" style="stop-color:blue;stop-opacity:.3"/></linearGradient>'
    '<radialGradient id="b" href="#a" gradientUnits="userSpaceOnUse" cx="50" cy="75" r="20" gradientTransform="matrix(2 0 0 1 -50 0)"/>'
    '<path d="M5 5h90C90 70 9 70 5 5" fill="url(#a)"/><rect y="55" width="100" height="45" fill="url(#b)"/>',
    "clip": '<clipPath id="c"><circle cx="20" cy="20" r="20" transform="scale(2)"/></clipPath><rect width="60" height="99" clip-path="url(#c)" transform="translate(9)"/>',
    "stencil": '<mask id="m"><circle cx="50" cy="50" r="30" fill="white"/></mask><rect width="60" height="99" fill="red" mask="url(#m)"/>',
}
ONLY_AS_PIXELS = {
    "filter": '<filter id="f"><feGaussianBlur stdDeviation="4"/></filter><circle cx="50" cy="50" r="30" filter="url(#f)"/>',
    "mask": '<mask id="m"><circle cx="50" cy="50" r="30" fill="silver"/></mask><rect width="60" height="99" fill="red" mask="url(#m)"/>',
}


@pytest.mark.parametrize("name", [*ART, *ONLY_AS_PIXELS])
def test_svg_art_looks_as_an_independent_renderer_draws_it(game, name):
    source = svg({**ART, **ONLY_AS_PIXELS}[name])
    face = showing(game, "a.svg", source).face()
    first = round(13.175 * face.scale)
    ours = Image.fromarray(face.pixels[first : first + 472, first : first + 472].astype("uint8"))
    theirs = Image.open(
        io.BytesIO(bytes(resvg_py.svg_to_bytes(source, width=472, background="white")))
    ).convert("RGB")
    assert abs(np.asarray(ours.reduce(12), int) - np.asarray(theirs.reduce(12), int)).max() < 40

    result = game.build(to="pdf")
    with pikepdf.open(game.built / "print.pdf") as pdf:
        images = [
            o
            for o in pdf.objects
            if isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image"
        ]
    notes = [problem.message for problem in result.problems if problem.level == "note"]
    assert bool(images) == bool(notes) == (name in ONLY_AS_PIXELS)


def test_the_games_own_icon_takes_the_texts_colour(game):
    game.write("icons/Big Gem.svg", svg('<rect width="100" height="100"/>'))
    face = game.template(
        'draw: [text: {box: [9, 9, 40, 20], value: ":big-gem:", size: 10mm, color: red}]'
    ).face()
    left, top, right, bottom = face.bounds(RED)
    assert (right - left, bottom - top) == pytest.approx((10.5, 10.5), abs=0.2)


def test_nothing_outside_the_game_is_read_unless_allowed(game, tmp_path):
    secret = tmp_path / "secret.png"
    secret.write_bytes(saved(halves(), "PNG"))
    game.write("art/linked.svg", svg('<image width="9" height="9" href="../../secret.png"/>'))
    names = ["../secret.png", secret, "art/linked.svg"]
    if os.name != "nt":  # There a link takes a privilege.
        (game.path / "art/link.png").symlink_to(secret)
        names.append("art/link.png")
    for name in names:
        game.template(f"draw: [image: {{file: '{name}', box: [9, 9, 9, 9]}}]")
        assert "outside the game's folder" in game.error()
        assert punchboard.check(game.load(allow=[tmp_path])) == []


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (svg('<image href="http://example.invalid/a.png"/>'), "embed the picture"),
        (
            '<!DOCTYPE svg [<!ENTITY a SYSTEM "secret.txt">]>' + svg("<text>&a;</text>"),
            "XML entities",
        ),
        (
            '<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;"><!ENTITY c "&b;&b;">]>' + svg("&c;"),
            "XML entities",
        ),
        (svg('<g id="a"><use href="#a"/></g>'), "past the limit"),
        (svg("\n<g>"), "art/a.svg:2:6: error: this is not valid SVG"),
    ],
)
def test_svg_that_links_out_or_never_ends_is_refused(game, source, message):
    assert message in showing(game, "a.svg", source).error()
