"""Pictures are cropped, reduced and converted once, and still look as they did."""

import io
import shutil
import zlib

import numpy as np
import pikepdf
import pytest
import resvg_py
from PIL import Image, ImageCms, ImageDraw, ImageFilter, ImageOps

import punchboard
from paintings import drawing, grainy, quarters, saved, stored
from punchboard.drawing.bitmaps import Bitmap, Crop
from punchboard.write.pictures import store
from support import pages, run, tree

RED, LIME, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "pictures"


def inch(game, data, keys=""):
    """In a box that is an inch each way."""
    game.write("a.png", data)
    return drawing(game, f"image: {{box: [10, 10, 1in, 1in], file: a.png, {keys}}}")


@pytest.mark.parametrize(
    ("size", "keys", "options", "expected"),
    [
        ((600, 600), "", {}, (400, 400, True)),
        ((600, 600), "", {"max_dpi": 250}, (250, 250, True)),
        ((600, 600), "", {"max_dpi": "none"}, (600, 600, False)),
        ((600, 600), "scale: 0.75, rotate: 30", {}, (300, 300, True)),
        ((300, 300), "", {}, (300, 300, True)),
        ((900, 300), "fit: cover", {}, (300, 300, True)),
        ((600, 600), "zoom: 2", {}, (300, 300, True)),
        ((150, 150), "", {}, (150, 150, False)),
    ],
)
def test_a_photograph_is_cropped_and_reduced_but_never_enlarged(
    game, size, keys, options, expected
):
    assert stored(inch(game, saved(grainy(size)), keys).pdf(**options)) == [expected]


def test_a_picture_that_runs_far_off_the_piece_is_cropped(game):
    game.write("a.png", saved(quarters((1000, 1000))))
    drawing(game, "image: {box: [-200, -200, 500, 500], file: a.png}")
    ((width, height, _),) = stored(game.pdf())
    assert width < 170 and height < 220
    assert (game.face().at(45, 45), game.face().at(55, 55)) == (RED, YELLOW)


def test_copies_share_one_picture_whichever_sides_have_bleed(game):
    game.write("a.png", saved(grainy((900, 300)))).rows("- {name: One, count: 11}")
    assert len(stored(drawing(game, "image: {file: a.png, fit: cover, bleed: mirror}").pdf())) == 1


def test_flat_art_and_pixel_art_stay_lossless(game):
    assert stored(inch(game, saved(quarters((600, 600)))).pdf()) == [(400, 400, False)]
    dithered = grainy((300, 300)).quantize(16)
    assert stored(inch(game, saved(dithered)).pdf()) == [(300, 300, False)]


def test_an_export_keeps_more_and_has_its_own_setting(game):
    def exported():
        result = punchboard.export(game.path, "art", game.output, to="pdf")
        return stored(result.folder / "pdf" / "cards.pdf")

    inch(game, saved(grainy((700, 700))))
    assert exported() == [(600, 600, False)]
    game.game("export: {art: {max_dpi: 350}}\ncomponents: {cards: {template: card}}")
    assert exported() == [(350, 350, False)]


def test_checks_judge_the_original_and_face_files_follow_the_setting(game):
    inch(game, saved(grainy((600, 600))))
    sizes = []
    for max_dpi in (400, 50):
        assert game.build(to="svg,png", max_dpi=max_dpi).problems == ()
        sizes.append(
            [(game.built / f / "cards" / f"one.{f}").stat().st_size for f in ("svg", "png")]
        )
    assert sizes[1][0] < sizes[0][0] / 4
    assert sizes[1][1] != sizes[0][1]


def test_a_finished_face_comes_out_pixel_for_pixel(game):
    face = grainy((825, 1125))
    game.write("a.png", saved(face))
    drawing(game, "image: {file: a.png, includes_bleed: 0.125in}")
    assert (game.face().pixels == np.asarray(face)).all()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_crop_is_taken_from_the_picture_as_its_camera_turns_it(kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(quarters((128, 64)), kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).convert("RGB")
    bitmap = Bitmap.of(data, "a")
    assert bitmap.whole.size == upright.size == ((128, 64) if orientation < 5 else (64, 128))
    corner = bitmap.pixels(Crop(0, 0, bitmap.width // 2, bitmap.height // 2), (8, 8))
    assert corner.getpixel((4, 4)) == pytest.approx(upright.getpixel((9, 9)), abs=8)


def test_avif_prints(game):
    face = inch(game, saved(quarters((400, 400)), "AVIF")).face()
    assert (*face.at(14, 14), *face.at(31, 31)) == pytest.approx((*RED, *YELLOW), abs=6)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF"])
def test_half_a_file_is_an_error_before_anything_is_written(game, kind):
    data = saved(grainy((64, 64)), kind)
    assert "a.png is damaged" in inch(game, data[: len(data) // 2]).error()


def test_damage_that_only_decoding_finds_stops_the_build(game):
    data = saved(quarters((300, 300)))
    start, end = data.index(b"IDAT"), data.index(b"IEND") - 8
    chunk = b"IDAT" + b"\xff" * (end - start - 4)
    game.write("a.png", data[:start] + chunk + zlib.crc32(chunk).to_bytes(4) + data[end + 4 :])
    drawing(game, "image: {file: a.png}", "text: {box: [5, 30, 50, 9], value: Words on it}")
    result = run("build", game.path, "-o", game.output)
    assert result.exit_code == 1 and "error: a.png is damaged" in result.stderr
    assert not (game.built / "print.pdf").exists()


def test_a_profile_is_honoured_in_a_reduced_picture(game):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    # Its red and its blue change places, and it loses the name by which sRGB is known.
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    data = saved(quarters((900, 900)), icc_profile=swapped.replace(b"sRGB", b"sBGR"))
    assert inch(game, data).face().at(14, 14) == pytest.approx(BLUE, abs=3)


def test_a_soft_edge_has_no_dark_fringe_in_any_format(game):
    alpha = Image.new("L", (900, 900))
    ImageDraw.Draw(alpha).ellipse((150, 150, 750, 750), 255)
    alpha = alpha.filter(ImageFilter.GaussianBlur(2))
    cloud = Image.new("RGB", alpha.size)  # As painting programs save it, black where it is clear.
    cloud.paste(grainy(alpha.size, (240, 240, 240)), mask=alpha.point(lambda a: 255 * bool(a)))
    cloud.putalpha(alpha)
    inch(game, saved(cloud)).build(to="pdf,svg,png")
    assert sorted(stored(game.built / "print.pdf")) == [(400, 400, False), (400, 400, True)]
    with pikepdf.open(game.built / "print.pdf") as pdf:
        (image,) = (o for o in pdf.objects if isinstance(o, pikepdf.Stream) and "/SMask" in o)
        assert np.asarray(Image.open(io.BytesIO(image.read_raw_bytes()))).mean(axis=2).min() > 200
    svg = resvg_py.svg_to_bytes(
        svg_path=str(game.built / "svg/cards/one.svg"), dpi=200, background="white"
    )
    for picture in Image.open(io.BytesIO(bytes(svg))), Image.open(game.built / "png/cards/one.png"):
        assert 215 < picture.convert("L").getextrema()[0] < 245


def test_the_cache_is_used_and_never_changes_the_output(game, cache, monkeypatch):
    def built():
        shutil.rmtree(game.output, ignore_errors=True)
        return tree(game.build(to="pdf,svg,png").folder)

    inch(game, saved(grainy((600, 600))))
    fresh = built()
    made = {path: path.stat().st_ino for path in cache.iterdir()}
    assert len(made) == 2  # one for the PDF and the SVG, and one for the PNG
    assert built() == fresh and {path: path.stat().st_ino for path in cache.iterdir()} == made
    for path in made:
        path.write_bytes(path.read_bytes()[:-9])
    assert built() == fresh
    monkeypatch.setenv("PUNCHBOARD_CACHE", str(game.path / "game.yaml"))  # which is no folder
    assert built() == fresh


def test_the_cache_is_bounded_and_spares_other_files(game, cache, monkeypatch):
    cache.mkdir(parents=True)
    (cache / "holiday.jpg").write_bytes(bytes(99_000))
    monkeypatch.setattr(store, "MOST_BYTES", 40_000)
    for level in (60, 120, 180):
        pdf = inch(game, saved(grainy((220, 220), (level,) * 3))).pdf()
        assert pages(pdf)[0].mask((level,) * 3).sum() > 3000
    sizes = {path.name: path.stat().st_size for path in cache.iterdir()}
    assert sizes.pop("holiday.jpg") and 0 < sum(sizes.values()) <= 40_000
