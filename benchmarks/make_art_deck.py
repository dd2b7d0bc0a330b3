"""Makes a game in which every card has a large painting of its own, under one painted frame.

python benchmarks/make_art_deck.py FOLDER CARDS jpg|png
"""

from __future__ import annotations

import csv
import shutil
import sys
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

# A camera's file, and what an illustrator usually sends.
SIZES = {"jpg": (4000, 3000), "png": (2000, 1500)}
FRAME = (1650, 2250)  # a poker card and its bleed, at 600 dpi
WINDOW = (170, 200, 1480, 1200)
# Each layer of noise: the side of its specks in pixels, and its share of what is there so far.
LAYERS = ((250, 1.0), (16, 0.2), (1, 0.03))


def painted(size: tuple[int, int], chance: Random) -> Image.Image:
    """Washes, brushwork and grain, so that it compresses as badly as a painting does."""
    canvas = Image.new("RGB", size)
    for speck, share in LAYERS:
        columns, rows = (side // speck for side in size)
        specks = Image.frombytes("RGB", (columns, rows), chance.randbytes(3 * columns * rows))
        canvas = Image.blend(canvas, specks.resize(size, Image.Resampling.BICUBIC), share)
    return canvas


def make(folder: Path, cards: int, kind: str) -> None:
    shutil.copytree(Path(__file__).with_name("art-deck"), folder)
    (folder / "art").mkdir()
    chance = Random(0)
    frame, alpha = painted(FRAME, chance), Image.new("L", FRAME, "white")
    ImageDraw.Draw(alpha).rounded_rectangle(WINDOW, 60, "black")
    frame.putalpha(alpha.filter(ImageFilter.GaussianBlur(8)))
    frame.save(folder / "art" / "frame.png", compress_level=1)
    painting = painted(SIZES[kind], chance)
    with (folder / "cards.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(("name", "text", "image"))
        for number in range(1, cards + 1):
            name = f"art/{number}.{kind}"
            moved = ImageChops.offset(painting, 5 * number, 3 * number)
            moved.save(folder / name, quality=90, compress_level=1)
            table.writerow((f"Painting {number}", f"Score {number} points.", name))


if __name__ == "__main__":
    make(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
