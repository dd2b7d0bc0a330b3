"""A game that was written for the first release opens whole, and prints as it did then."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import punchboard
from punchboard.exporters.names import TARGETS
from punchboard.exporters.registry import target_named
from punchboard.exporters.settings import Settings
from punchboard.model.problems import Problems
from support import page_texts

GAME = Path(__file__).with_name("format-1")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return punchboard.build(GAME, tmp_path_factory.mktemp("output"), to="pdf,png", strict=True)


def kept(now, then):
    """What is left of today's value without the keys that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: kept(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(kept, now, then))
    return now


def samples(folder):
    """Side by side, and so small that a renderer's smoothing makes no difference."""
    paths = sorted((folder / "png/samples").iterdir())
    return np.hstack([Image.open(path).convert("RGB").reduce(10) for path in paths])


def test_nobody_has_edited_it():
    record = json.loads((GAME / ".printed/2.json").read_bytes())
    assert len(record["files"]) >= 16
    for name, digest in record["files"].items():
        assert hashlib.sha256((GAME / name).read_bytes()).hexdigest() == digest, name


def test_its_content_is_read_as_it_was(built):
    then = json.loads(GAME.with_suffix(".manifest.json").read_bytes())
    assert kept(json.loads((built.folder / "manifest.json").read_bytes()), then) == then


def test_it_prints_its_words_and_warns_only_of_what_it_accepted(built):
    warnings = [problem.message for problem in built.problems if problem.level != "note"]
    assert ["(accepted: " in warning for warning in warnings] == [True, True]
    text = " ".join(page_texts(built.folder / "print.pdf"))
    # The rule book has a picture of one more net.
    counts = {"Herring": 3, "1.10 kg": 3, "007 kg": 3, "Feed the crew.": 2, "Eel": 0, "spy": 0}
    assert {words: text.count(words) for words in counts} == counts
    for words in ("Old Harbour v1", "Shuffle them well.", "Deal 2 cards.", "Spring -3"):
        assert words in text


def test_its_elements_look_as_they_did(built):
    then = np.asarray(Image.open(GAME.with_suffix(".png")), dtype=int)
    assert abs(samples(built.folder) - then).max() <= 40


def test_it_builds_in_its_other_language_with_little_ink(tmp_path):
    built = punchboard.build(GAME, tmp_path, to="pdf", lang="fr", low_ink=True, strict=True)
    text = " ".join(page_texts(built.folder / "print.pdf"))
    for words in ("Hareng", "Servez le repas.", "Distribuez 2 cartes.", "Auberge 2", "MARÉE"):
        assert words in text
    assert "Vendez" not in text  # The cards' own low-ink design has only their names.


def test_its_printed_records_are_read():
    assert not punchboard.diff(GAME, since="printed")
    older = punchboard.diff(GAME, since="printed:1").as_json()
    assert older["values"] == {"hand": [1, 2]}
    assert [(c["id"], c["change"], c["print"]) for c in older["changes"]] == [
        ("herring", "renamed", 3),
        ("table", "changed", 1),
        ("book", "changed", 1),
    ]


def test_every_export_takes_its_settings():
    game, problems = punchboard.load(GAME), Problems()
    settings = {name: Settings(name, target_named(name), game, {}, problems) for name in TARGETS}
    assert list(problems) == []
    assert (settings["offset"]["wrap"], settings["tts"]["table"]) == (18, "Table_Square")
