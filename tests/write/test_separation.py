import itertools
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageCms

from punchboard.model.colours import BLACK, WHITE, Colour, parse_colour
from punchboard.model.problems import Fault
from punchboard.write.separation import ProfileSeparation, Separation
from support import require

FOGRA39 = Path("/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc")
CUBE = [Colour(*rgb) for rgb in itertools.product(range(0, 256, 51), repeat=3)]


def printed(inks):
    """As CIELAB, on the press that the profile describes."""
    row = Image.frombytes(
        "CMYK", (len(inks), 1), bytes(round(255 * ink) for four in inks for ink in four)
    )
    press = ImageCms.buildTransform(str(FOGRA39), ImageCms.createProfile("LAB"), "CMYK", "LAB", 1)
    lab = np.frombuffer(press.apply(row).tobytes(), np.uint8).reshape(-1, 3)
    return np.column_stack([lab[:, 0] / 2.55, lab[:, 1:].astype(np.int8)])


def test_our_own_separation_is_as_near_to_fogra39_as_the_docs_say():
    require(FOGRA39.exists(), "scribus-data")
    own, exact = Separation(300), ProfileSeparation(FOGRA39.read_bytes(), "", 300)
    ours, theirs = (printed([way.inks(colour) for colour in CUBE]) for way in (own, exact))
    apart = np.linalg.norm(ours - theirs, axis=1)
    shown = ImageCms.profileToProfile(
        Image.frombytes("CMYK", (216, 1), bytes(round(255 * n) for c in CUBE for n in exact.inks(c))),
        str(FOGRA39), ImageCms.createProfile("sRGB"), 1, "RGB", flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )  # fmt: skip
    is_printable = abs(np.asarray(shown)[0].astype(int) - [c[:3] for c in CUBE]).max(axis=1) <= 12
    for name, figures in (("all", apart), ("printable", apart[is_printable])):
        print(
            f"{name} {len(figures)}: median {np.median(figures):.1f}, mean {figures.mean():.1f}, most {figures.max():.1f}"
        )
    assert apart.mean() < 6
    assert apart.max() < 29
    assert apart[is_printable].mean() < 3


def test_grey_is_black_ink_and_nothing_passes_the_limit():
    separation = Separation(200)
    assert (separation.inks(WHITE), separation.inks(BLACK)) == ((0, 0, 0, 0), (0, 0, 0, 1))
    for inks in map(separation.inks, CUBE):
        assert min(inks[:3]) == 0
        assert sum(inks) <= 2 + 1e-9


def test_pictures_get_the_inks_that_shapes_of_their_colour_get():
    separation = Separation(300)
    colours = [Colour(200, 60, 40), Colour(40, 90, 140), Colour(240, 230, 200), WHITE]
    image = Image.frombytes("RGB", (4, 1), b"".join(bytes(colour[:3]) for colour in colours))
    expected = np.array([separation.inks(colour) for colour in colours])
    assert abs(np.asarray(separation.pixels(image))[0] / 255 - expected).max() < 0.03


def test_exact_inks_have_a_look_on_screen_and_survive_mixing():
    cyan, red = parse_colour("CMYK(100%, 0, 0, 0)"), parse_colour("cmyk(0, 100, 100, 0)")
    assert cyan[:3] == pytest.approx((0, 158, 226), abs=8)
    assert red[:3] == pytest.approx((227, 0, 0), abs=8)
    assert (parse_colour("cmyk(0,0,0,0)")[:3], parse_colour("cmyk(0,0,0,100)")[:3]) == (
        WHITE[:3],
        BLACK[:3],
    )
    faint = cyan.mixed(red, 0.25)._replace(alpha=0.5)
    assert str(faint) == "cmyk(75, 25, 25, 0, 0.5)"
    assert parse_colour(str(faint)) == faint


@pytest.mark.parametrize(
    "text",
    ["cmyk(1, 2, 3)", "cmyk(0, 0, 0, 101)", "cmyk(0, -1, 0, 0)", "cmyk(0", "cmyk(a, b, c, d)"],
)
def test_slips_in_exact_inks_show_the_form(text):
    with pytest.raises(Fault, match="needs four inks"):
        parse_colour(text)
