"""One slip at a time in real copies of the bundled games, and whether their rules notice.

The tests take a seeded sample. Run this file to make every change, and see what gets through:

    python tests/games/test_mutations.py [GAME...]
"""

import copy
import random
import shutil
import sys
import tempfile
from collections import Counter
from decimal import Decimal
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

from punchboard.model.problems import GameError, Problems
from punchboard.read.game_file import read_game
from punchboard.rules.checks import check_content

CONTENT = Path(__file__).parents[2] / "content"
FACTS = yaml.safe_load(Path(__file__).with_name("facts.yaml").read_text(encoding="utf-8"))
SLIPS = ("rows", "counts", "numbers", "references", "ladders", "choices", "flags", "names")
TUNINGS = ("open", "mixes", "rungs")
SLIPS_FOR_A_GAME = 51
TUNINGS_FOR_A_GAME = 6


class Change(NamedTuple):
    kind: str
    file: str
    edits: list  # of a path and its new value, or None to delete it


class UntilAnError(Problems):
    def add(self, level, place, message):
        super().add(level, place, message)
        if level == "error":
            raise GameError(self)


class Copy:
    """A game's YAML files in a folder of their own."""

    def __init__(self, name, folder):
        self.name = name
        self.folder = folder / name
        self.folder.mkdir()
        self.files = {}
        for path in (CONTENT / name).glob("*.yaml"):
            shutil.copy(path, self.folder)
            self.files[path.stem] = yaml.load(path.read_bytes(), yaml.CBaseLoader)

    def changes(self, kinds):
        for kind in kinds:
            for place in FACTS[self.name].get(kind, ()):
                file, _, pattern = place.partition(":")
                found = list(matches(self.files[file], pattern.split("."), ()))
                assert found, f"nothing in {self.name} is at {place}"
                yield from (Change(kind, file, edits) for edits in edits_of(kind, found))

    def errors_after(self, change):
        content = copy.deepcopy(self.files[change.file])
        for (*steps, last), value in change.edits:
            owner = content
            for step in steps:
                owner = owner[step]
            if value is None:
                del owner[last]
            else:
                owner[last] = value
        path = self.folder / f"{change.file}.yaml"
        path.write_text(dumped(content), encoding="utf-8")
        try:
            game = read_game(self.folder)
            problems = UntilAnError(game.problems)
            check_content(game, problems)
        except GameError as error:
            problems = error.problems
        finally:
            shutil.copy(CONTENT / self.name / path.name, path)
        return [str(problem) for problem in problems if problem.level == "error"]

    def told(self, change):
        words, content = [], self.files[change.file]
        path, value = change.edits[0]
        for step in path:
            content = content.get(step, "") if isinstance(content, dict) else content[step]
            is_row = isinstance(step, int) and isinstance(content, dict)
            words.append(content.get("id", content.get("name", step)) if is_row else step)
        what = "deleted" if value is None else f"{content or 1} -> {value}"
        return f"{self.name}/{change.file}.yaml {'.'.join(map(str, words))}: {what}"


def dumped(content):
    return yaml.dump(content, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)


def matches(content, pattern, path):
    if not pattern:
        yield path, content
        return
    key, is_filter, values = pattern[0].partition("=")
    for step, inner in content.items() if isinstance(content, dict) else enumerate(content):
        if is_filter:
            is_wanted = inner.get(key) in values.split("|")
        else:
            is_wanted = key == "*" or str(step) in key.split("|")
        if is_wanted:
            yield from matches(inner, pattern[1:], (*path, step))


def edits_of(kind, found):
    if kind == "rows":
        return [[(path, None)] for path, _ in found]
    if kind == "counts":
        return [[((*path, "count"), str(int(row.get("count", 1)) + 1))] for path, row in found]
    if kind == "mixes":
        return [[(a, str(int(m) - 1)), (b, str(int(n) + 1))] for (a, m), (b, n) in pairwise(found)]
    scalars = [
        each
        for path, value in found
        for each in (matches(value, ["*"], path) if isinstance(value, list) else [(path, value)])
    ]
    return [[(path, new)] for path, old in scalars for new in new_values(kind, path, old, scalars)]


def new_values(kind, path, old, scalars):
    if kind in ("numbers", "open"):
        return [str(Decimal(old) + step) for step in ((1, -1) if kind == "numbers" else (1,))]
    if kind == "flags":
        return ["no"]
    if kind == "ladders":
        return [str(int(old) * 11 // 10)]
    if kind in ("references", "names"):
        middle = len(old) // 2
        return [old[:middle] + ("z" if old[middle] == "x" else "x") + old[middle + 1 :]]
    column = list(dict.fromkeys(value for at, value in scalars if field(at) == field(path)))
    return [column[column.index(old) - 1]] if len(column) > 1 else []


def field(path):
    return [step for step in path if isinstance(step, str)][-1]


def sample(changes, size):
    changes = list(changes)
    return random.Random(0).sample(changes, min(size, len(changes)))


@pytest.fixture(params=FACTS)
def game(request, tmp_path):
    return Copy(request.param, tmp_path)


def test_writing_the_files_out_again_is_no_slip(game):
    for file, content in game.files.items():
        (game.folder / f"{file}.yaml").write_text(dumped(content), encoding="utf-8")
    assert game.errors_after(Change("none", "game", [])) == []


def test_check_catches_95_in_100_slips(tmp_path):
    games = [Copy(name, tmp_path) for name in FACTS]
    slips = [(g, slip) for g in games for slip in sample(g.changes(SLIPS), SLIPS_FOR_A_GAME)]
    missed = [game.told(slip) for game, slip in slips if not game.errors_after(slip)]
    assert len(slips) >= 200
    assert len(missed) <= 0.05 * len(slips), missed


def test_changes_to_open_numbers_pass(game):
    for change in sample(game.changes(TUNINGS), TUNINGS_FOR_A_GAME):
        assert game.errors_after(change) == [], game.told(change)


def report(names):
    tried, caught = Counter(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        for game in (Copy(name, Path(folder)) for name in names):
            for change in game.changes(SLIPS + TUNINGS):
                errors, is_slip = game.errors_after(change), change.kind in SLIPS
                for heading in (change.kind, *([game.name, "all slips"] if is_slip else [])):
                    tried[heading] += 1
                    caught[heading] += bool(errors)
                if is_slip != bool(errors):
                    print(
                        "gets through:" if is_slip else "refused:", game.told(change), *errors[:1]
                    )
    for heading in (*names, "all slips", *SLIPS, *TUNINGS):
        print(f"{heading}: {caught[heading]} of {tried[heading]} give an error")


if __name__ == "__main__":
    report(sys.argv[1:] or list(FACTS))
