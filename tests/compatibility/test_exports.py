"""The frozen game with a die of its own, seats, and the settings of the targets for a screen."""

from pathlib import Path

import pytest

import punchboard

FILES = {
    "gamecrafter": {"single[face,50].png", "single.2[face,10].png", "boat[face].png"},
    "tts": {"exports.json"},
    "vtt": {"exports.vtt"},
    "screentop": {"tickets.faces-1.png", "cells.csv"},
    "showcase": {"table.jpg", "hand.png", "gallery.html"},
}


@pytest.mark.parametrize("target", FILES)
def test_it_still_exports(tmp_path, target):
    result = punchboard.export(Path(__file__).with_name("exports"), target, tmp_path)
    assert {path.name for path in result.files} >= FILES[target]
