"""A game whose templates are drawings goes on printing as it did."""

from pathlib import Path

import numpy as np
from PIL import Image

import punchboard
from support import page_texts

GAME = Path(__file__).with_name("drawn")


def cards(folder):
    """Side by side, and so small that a renderer's smoothing makes no difference."""
    paths = sorted((folder / "png/cards").iterdir())
    return np.hstack([Image.open(path).convert("RGB").reduce(10) for path in paths])


def test_it_prints_its_words_and_looks_as_it_did(tmp_path):
    built = punchboard.build(GAME, tmp_path, to="pdf,png", strict=True)
    text = " ".join(page_texts(built.folder / "print.pdf"))
    assert [text.count(words) for words in ("Eruption", "top three cards", "{{ text }}")] == [
        1,
        1,
        1,
    ]
    then = np.asarray(Image.open(GAME.with_suffix(".png")), dtype=int)
    assert abs(cards(built.folder) - then).max() <= 40
