"""Draws the pictures of recipes.md from the game in recipes/: `make pictures`."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

from pictures import DOCS, in_a_line, save

import punchboard
from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.read.game_file import read_game

GAME = DOCS / "recipes"


def finished_faces() -> bytes:
    """The sheets that a folder of another recipe's PNGs gives."""
    with tempfile.TemporaryDirectory() as scratch:
        drawn = punchboard.build(GAME, scratch, to="png").folder / "png"
        (folder := Path(scratch, "faces")).mkdir()
        for face in (drawn / "frame").iterdir():
            shutil.copy(face, folder / f"{face.stem}-x3.png")
        shutil.copy(drawn / "sketch" / "dusk.png", folder / "back.png")
        built = punchboard.build(folder, Path(scratch, "output"), to="pdf")
        return (built.folder / "print.pdf").read_bytes()


def main() -> None:
    for component, cutouts in make_proof(read_game(GAME), Options()).cutouts.items():
        save(f"recipe-{component.id}.jpg", in_a_line([c.front for c in cutouts], 88.9)[0], 660)
    save("recipe-finished.jpg", finished_faces(), 300, range(2))


if __name__ == "__main__":
    main()
