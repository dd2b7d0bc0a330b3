"""Draws the pictures in the README and the docs from the real pieces: `make pictures`."""

from __future__ import annotations

import io
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import yaml
from PIL import Image

from punchboard.builder.options import Options
from punchboard.builder.print_files import PrintFiles
from punchboard.builder.proof import make_proof
from punchboard.drawing.nodes import Drawing, Group, Item
from punchboard.exporters.run import run_export
from punchboard.layout.miniature import miniature
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box
from punchboard.model.sizes import Size
from punchboard.read.game_file import read_game
from punchboard.write.pdf.document import PdfPage, write_pdf

DOCS = Path(__file__).resolve().parent
EDGE = Colour(0, 0, 0, 0.35)


def save(name: str, pdf: bytes, width: int, pages: Iterable[int] = (0,)) -> None:
    """Drawn large and scaled down, since a renderer thickens lines finer than a pixel."""
    with pypdfium2.PdfDocument(pdf) as document:
        images = [
            document[n].render(scale=3 * width / document[n].get_width()).to_pil() for n in pages
        ]
    whole = Image.new("RGB", (sum(i.width + 30 for i in images) - 30, images[0].height), "#d0d0d0")
    for index, image in enumerate(images):
        whole.paste(image, (index * (image.width + 30), 0))
    small = whole.reduce(3)
    file = io.BytesIO()
    if name.endswith(".jpg"):
        small.save(file, "JPEG", quality=80, subsampling=0, optimize=True)
    else:
        small.quantize(256, dither=Image.Dither.NONE).save(file, "PNG", optimize=True)
    (DOCS / "images" / name).write_bytes(file.getvalue())


def page(size: Size, items: list[Item]) -> bytes:
    return write_pdf([PdfPage(Drawing(size, Group(tuple(items))))], "")


def on_the_table(game: str, ground: str) -> bytes:
    """The `table.jpg` of the game's showcase."""
    settings = {"width": 1200, "ground": ground}
    with TemporaryDirectory() as output:
        showcase = run_export(read_game(game), "showcase", Path(output), Options(), settings)
        return (showcase.folder / "table.jpg").read_bytes()


def in_a_line(faces: list[Drawing], height: float) -> tuple[bytes, float]:
    items: list[Item] = []
    x = 1.0
    for face in faces:
        shown = min(height, face.size.height)
        box = Box(x, 1 + (height - shown) / 2, face.size.width * shown / face.size.height, shown)
        items += miniature(face, box, Colour(190, 190, 190), 2)
        x = box.right + 2
    return page(Size(x - 1, height + 2), items), x


def main() -> None:
    for game, ground in yaml.safe_load((DOCS / "pictures.yaml").read_bytes()).items():
        (DOCS / "images" / f"{game}.jpg").write_bytes(on_the_table(game, ground))

    deck = make_proof(read_game("bank-robber-rumble"), Options(only=("trouble",)))
    save("sheets.jpg", next(PrintFiles(deck).files())[1], 340, range(3))

    pawnbroker = make_proof(read_game("pawnbroker"), Options())
    save("guide.jpg", next(PrintFiles(pawnbroker).files())[1], 480, range(2))

    for component, cutouts in make_proof(read_game(DOCS / "gallery"), Options()).cutouts.items():
        pdf, width = in_a_line([cutout.front for cutout in cutouts], 44)
        save(f"elements-{component.id}.png", pdf, round(width * 3.6))

    (cards,) = make_proof(read_game(DOCS / "gallery/moonfall.csv"), Options()).cutouts.values()
    faces = [card.front for card in cards] + [back for card in cards[:1] if (back := card.back)]
    save("automatic-card.png", in_a_line(faces, 88.9)[0], 1000)

    (duel,) = make_proof(read_game(DOCS / "duel"), Options()).cutouts.values()
    cards_in_rows = [
        item
        for n, card in enumerate(duel)
        for item in miniature(card.front, Box(1 + n % 4 * 66, 1 + n // 4 * 91, 63.5, 88.9), EDGE, 3)
    ]
    save("duel.jpg", page(Size(263.5, 182), cards_in_rows), 1500)

    (recipes,) = make_proof(read_game(DOCS / "text-recipes"), Options()).cutouts.values()
    save("text-recipes.png", in_a_line([recipe.front for recipe in recipes], 44)[0], 1400)

    ready = make_proof(read_game(DOCS.parent / "tests/fixtures/ready"), Options())
    save(
        "ready-templates.jpg",
        in_a_line([c[0].front for c in ready.cutouts.values()], 88.9)[0],
        1200,
    )


if __name__ == "__main__":
    main()
