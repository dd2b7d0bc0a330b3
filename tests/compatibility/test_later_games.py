"""The games that hold the keys added since the first release open whole, and print as they did."""

import hashlib
import json
import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import punchboard
from compatibility.test_format_1 import kept
from support import tree

HERE = Path(__file__).parent
GAMES = ["drawn", "encoding", "exports", "hidden", "lists", "pictures", "priced", "reduced", "rules-text", "sheets"]  # fmt: skip
# The others have the automatic card or a ready template, whose look may change.
WITH_THEIR_OWN_LOOK = ["hidden", "pictures", "rules-text"]


def pinned(path, write):
    """A record is made once, when its game is added, and is never made again."""
    if os.environ.get("PIN_SURFACE") and not path.exists():
        path.parent.mkdir(exist_ok=True)
        write(path)
    return path


def faces(folder):
    """One above the other, and so small that a renderer's smoothing makes no difference."""
    small = [Image.open(p).convert("RGB").reduce(10) for p in sorted(folder.rglob("*.png"))]
    return np.vstack([face.crop((0, 0, 100, face.height)) for face in small])


def test_every_frozen_game_is_listed():
    assert {path.parent.name for path in HERE.glob("*/game.yaml")} == {"format-1", *GAMES}


@pytest.mark.parametrize("name", GAMES)
def test_it_is_unedited_and_is_read_as_it_was(name, tmp_path):
    built = punchboard.build(HERE / name, tmp_path, to="svg", strict=True)
    now = {
        "files": {n: hashlib.sha256(data).hexdigest() for n, data in tree(HERE / name).items()},
        "manifest": json.loads((built.folder / "manifest.json").read_bytes()),
    }
    record = pinned(HERE / f"records/{name}.json", lambda path: path.write_text(json.dumps(now)))
    then = json.loads(record.read_bytes())
    assert kept(now, then) == then


@pytest.mark.parametrize("name", WITH_THEIR_OWN_LOOK)
def test_it_looks_as_it_did(name, tmp_path):
    now = faces(punchboard.build(HERE / name, tmp_path, to="png").folder / "png")
    record = pinned(HERE / f"records/{name}.png", Image.fromarray(now).save)
    assert abs(np.asarray(Image.open(record), dtype=int) - now).max() <= 40
