import io
import subprocess
from xml.etree import ElementTree

import numpy as np
import pikepdf
import pytest
from PIL import Image, ImageFilter

import punchboard
from support import SAMPLER, page_texts, pages, require, tool

SAMPLES = [
    "shapes",
    "paint",
    "type",
    "scripts",
    "flow",
    "pictures",
    "placers",
    "engraving",
    "textures",
]


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    return punchboard.build(SAMPLER, tmp_path_factory.mktemp("sampler")).folder


def drawn_by_cairo(svg, width, height):
    try:
        import cairosvg
    except OSError:
        require(False, "libcairo")
    png = cairosvg.svg2png(
        svg.read_bytes(), output_width=width, output_height=height, background_color="white"
    )
    return Image.open(io.BytesIO(png)).convert("RGB")


def difference(first, second):
    """At worst, once both are blurred enough to hide how each renderer smooths edges."""
    a, b = (np.asarray(image.filter(ImageFilter.GaussianBlur(3)), int) for image in (first, second))
    return abs(a - b)[8:-8, 8:-8].max()


def test_svg_drawn_by_cairo_matches_pdf_drawn_by_pdfium(sampler):
    texts = page_texts(sampler / "print.pdf")
    (page,) = pages(sampler / "print.pdf", 508, [["AVATAR" in t for t in texts].index(True)])
    sheet = Image.fromarray(page.pixels.astype("uint8"))
    cards = {}
    for index, name in enumerate(SAMPLES):
        x, y = 195 + index % 3 * 1270, 303 + index // 3 * 1778
        cards[name] = sheet.crop((x, y, x + 1270, y + 1778)).reduce(2)
    svgs = {name: drawn_by_cairo(sampler / f"svg/samples/{name}.svg", 635, 889) for name in SAMPLES}
    differences = {name: difference(cards[name], svgs[name]) for name in SAMPLES}
    assert max(differences.values()) < 32, differences
    assert difference(cards["type"], svgs["scripts"]) > 100


def test_a_png_is_300_dpi_with_an_eighth_of_an_inch_of_bleed(game):
    face = game.template('background: "#b3261e"\ndraw: [rect: {fill: "#010203"}]').face()
    image = Image.open(game.built / "png/cards/one.png")
    assert (image.size, round(image.info["dpi"][0])) == ((825, 1125), 300)
    assert image.getpixel((0, 0)) == image.getpixel((824, 1124)) == (0xB3, 0x26, 0x1E)
    assert face.bounds((1, 2, 3), 0) == pytest.approx((0, 0, 63.5, 88.9), abs=0.1)


def test_every_channel_value_reaches_the_files_unchanged(game):
    face = game.template("""
        draw:
          - grid: {each: 256, draw: [rect: {fill: "{{ '#%02x%02x%02x' | format(item, 255 - item, item) }}"}]}
    """).face()
    for n in range(256):
        assert face.at((n % 16 + 0.5) * 63.5 / 16, (n // 16 + 0.5) * 88.9 / 16) == (n, 255 - n, n)


def test_users_text_stays_text(game):
    words = 'R&D <script>"x"</script> (a) \\ ]]> office'
    game.rows([{"id": "one", "name": words}]).template(
        'draw: [text: {box: [4, 4, 56, 30], size: 7, value: "{{ name }}"}]'
    ).build()
    root = ElementTree.parse(game.built / "svg/cards/one.svg").getroot()
    assert (root.get("width"), root.get("height")) == ("63.5mm", "88.9mm")
    assert [element.get("aria-label") for element in root.iter() if element.get("aria-label")] == [
        words
    ]
    assert not [element for element in root.iter() if element.tag.endswith("script")]
    assert words in page_texts(game.built / "print.pdf")[0]


def test_poppler_finds_the_words_too(sampler):
    text = subprocess.run(
        [tool("pdftotext"), sampler / "print.pdf", "-"], capture_output=True, check=True
    ).stdout.decode()
    for words in ("Zażółć gęślą jaźń", "ψυχοφθόρα", "Съешь", "office 1234", "$5,000", "Faked"):
        assert words in text


def test_a_face_is_stored_once_however_many_copies_it_has(game):
    game.template("draw: [guilloche: {box: [5, 5, 50, 50]}]")
    one, many = (game.rows([{"count": count}]).pdf().stat().st_size for count in (9, 90))
    assert many < 1.5 * one
    with pikepdf.open(game.built / "print.pdf") as pdf:
        assert not pdf.check_pdf_syntax()
        assert not any(page.get_images() for page in pdf.pages)


def test_art_that_faces_share_is_stored_once(game):
    game.template(
        'draw: [guilloche: {box: [5, 25, 50, 50], lines: 40}, text: {box: [5, 5, 50, 9], value: "{{ n }}"}]'
    )
    few, many = (
        game.rows([{"n": n} for n in range(count)]).pdf().stat().st_size for count in (3, 45)
    )
    assert many < 1.5 * few


def test_a_space_between_two_styles_can_be_searched_for(game):
    words = "*one* *two* **three** **four** *five*"
    game.template(f'draw: [text: {{box: [5, 5, 50, 20], value: "{words}"}}]')
    assert "one two three four five" in page_texts(game.pdf())[-1]
