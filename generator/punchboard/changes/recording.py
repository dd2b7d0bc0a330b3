"""`punchboard printed`: this version, recorded as the one on the table."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from punchboard.builder.options import Options, Progress
from punchboard.builder.proof import Proof, make_proof
from punchboard.changes.compare import compare
from punchboard.changes.phrases import title_of
from punchboard.changes.snapshots import Snapshot, Snapshots
from punchboard.changes.sources import is_sound, may_be_a_source, require_room
from punchboard.changes.versions import drawn_like, read_snapshot
from punchboard.model import limits
from punchboard.model.problems import Fault, GameError, Problem, Problems, UsageError
from punchboard.model.values import Value
from punchboard.model.wording import quoted
from punchboard.read.bundled import built_in_templates
from punchboard.read.game_file import read_game
from punchboard.read.locate import locate
from punchboard.read.tables.google_sheets import fetch_sheet
from punchboard.read.tables.links import export_path
from punchboard.system.output import OWN_FOLDER


class Recorded(NamedTuple):
    title: str
    number: int
    record: Path
    is_new: bool  # no, if the last snapshot was of just these files
    problems: tuple[Problem, ...]


def record_printed(
    game: str, changes: Mapping[str, str], progress: Progress | None = None, **reading: Value
) -> Recorded:
    folders, _ = locate(game)
    if folders.templates.parent != folders.game:
        name = folders.game.name
        raise UsageError(
            f"{quoted(name)} comes with Punchboard, so it keeps no snapshots; make your own copy "
            f"with `punchboard new DIR --from {name}`"
        )
    sheets: dict[str, bytes] = {}

    def fetch(link: str, problems: Problems, every_tab: bool) -> tuple[str, bytes]:
        name, data = fetch_sheet(link, problems, every_tab=every_tab)
        sheets[export_path(link, every_tab=every_tab)] = data
        return name, data

    loaded = read_game(game, changes=changes, fetch=fetch, **reading)
    proof = make_proof(loaded, Options(home_sheets=False, progress=progress))
    if not proof.passes:
        raise GameError(proof.problems)
    with proof.problems.catching(loaded.place):
        snapshots = Snapshots(loaded)
        sources = _sources(proof)
        require_room(path.stat().st_size for path in sources.values())
        snapshot = Snapshot(
            {name: snapshots.keep(proof.faces.files.read(path)) for name, path in sources.items()},
            {address: snapshots.keep(data) for address, data in sheets.items()},
            dict(changes),
            loaded.table_options,
            bool(reading.get("draft")),
        )
        last = _last_if_it_is(snapshot, snapshots)
        if last is None:
            _require_faithful(proof, snapshots, snapshot)
        number = last or snapshots.add(snapshot)
        record = snapshots.record_of(number)
        return Recorded(loaded.title, number, record, last is None, tuple(proof.problems))
    raise GameError(proof.problems)


def _sources(proof: Proof) -> dict[str, Path]:
    """What was read, and the rest of a game's folder: another language may need more of it.

    A bare table may lie among anything at all, so nothing else is taken from beside it.
    """
    game, files = proof.game, proof.faces.files
    folder = game.folders.game
    paths = {p for p in game.sources | files.opened if not p.is_relative_to(built_in_templates())}
    for path in _files_in(folder / "translations" if game.table else folder):
        with suppress(Fault):
            files.require_inside(path)
            if path.is_file() and path.stat().st_size <= limits.FILE_BYTES:
                paths.add(path)
    named = {}
    for path in paths:
        with suppress(ValueError):  # On another drive, it has no name from here.
            named[Path(os.path.relpath(path, folder)).as_posix()] = path
    return {name: named[name] for name in sorted(named) if is_sound(name)}


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if not name.startswith(".") and not Path(parent, name, OWN_FOLDER).exists()
        ]
        yield from (Path(parent, n) for n in names if may_be_a_source(n) and not n.startswith("."))


def _last_if_it_is(snapshot: Snapshot, snapshots: Snapshots) -> int | None:
    for number in snapshots.numbers()[-1:]:
        with suppress(Fault):
            return number if snapshots.read(number) == snapshot else None
    return None


def _require_faithful(proof: Proof, snapshots: Snapshots, snapshot: Snapshot) -> None:
    """Better to learn now than after the playtest that the snapshot does not draw this game."""
    with tempfile.TemporaryDirectory(prefix="punchboard-") as scratch:
        try:
            again = drawn_like(proof, read_snapshot(proof.game, snapshots, snapshot, Path(scratch)))
            reasons = [f"{title_of(change.piece)} differs" for change in compare(again, proof)]
        except GameError as error:
            reasons = [problem.message for problem in error.problems if problem.level == "error"]
    if reasons:
        raise Fault(
            f"the snapshot does not give this game back ({reasons[0]}), so it is not recorded; "
            "keep the game's files in its folder, and do not save them while this runs"
        )
