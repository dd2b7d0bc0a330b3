"""What OLD means: `printed`, `printed:N`, `git:REVISION`, or the path of a game or a table."""

from __future__ import annotations

import os
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from punchboard.builder.proof import PNG_BLEED, Proof, make_proof
from punchboard.changes.revisions import files_at
from punchboard.changes.snapshots import Snapshot, Snapshots, main_file
from punchboard.changes.sources import lay_out
from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.nodes import Picture
from punchboard.drawing.traversal import Holds, pictures_in
from punchboard.model.game import Game
from punchboard.model.problems import Fault, GameError, Place, Problem, Problems, UsageError
from punchboard.model.values import Value
from punchboard.model.wording import counted
from punchboard.read.bare_table import is_bare_table
from punchboard.read.files import Files
from punchboard.read.game_file import read_game
from punchboard.read.locate import GAME_FILES, locate
from punchboard.read.tables.links import export_path, is_link
from punchboard.read.tables.reading import Reading
from punchboard.rules.checks import check_content

Since = str | os.PathLike[str]

_PRINTED = re.compile(r"printed(?::([0-9]{1,9}))?")
_GIT = "git:"


@contextmanager
def old_version(game: Game, since: Since = "printed") -> Iterator[Game]:
    """An earlier version of `game`, whose files are on disk until the block ends.

    Raises UsageError if there is no such version, and GameError if it cannot be read.
    """
    with tempfile.TemporaryDirectory(prefix="punchboard-") as scratch:
        root = Path(scratch)
        with _blaming(since):
            if isinstance(since, str) and (printed := _PRINTED.fullmatch(since)):
                old = _printed(game, printed[1], root)
            elif isinstance(since, str) and since.startswith(_GIT):
                old = _at_revision(game, since.removeprefix(_GIT), root)
            else:
                old = _at_path(game, since)
        yield old


def old_proof(new: Proof, since: Since = "printed") -> Proof:
    """The whole of an earlier version, drawn by today's engine in the way that `new` was."""
    with old_version(new.game, since) as old:
        try:
            proof = drawn_like(new, old)
        except UsageError as error:
            raise UsageError(f"in {os.fspath(since)}, {error}") from None
        _rescue_pictures(proof, new)
        return proof


def _rescue_pictures(old: Proof, new: Proof) -> None:
    """The old files are about to go. Pictures that the new version lacks are held in memory."""
    locations = {bitmap.digest: bitmap.location for bitmap in _bitmaps(new)}
    for bitmap in _bitmaps(old):
        if bitmap.digest not in locations:
            locations[bitmap.digest] = bitmap.read()
        bitmap.location = locations[bitmap.digest]


def _bitmaps(proof: Proof) -> Iterator[Bitmap]:
    holds_picture = Holds(Picture, in_masks=True)
    cutouts = (cutout for cutouts in proof.cutouts.values() for cutout in cutouts)
    for face in (face for cutout in cutouts for face in (cutout.front, cutout.back) if face):
        yield from (picture.bitmap for picture in pictures_in(face.art, holds_picture))


def drawn_like(new: Proof, old: Game) -> Proof:
    options = replace(
        new.options, only=(), strict=False, home_sheets=False, stores=None, caches=None
    )
    settings = options.settings_for(old)
    if max(PNG_BLEED, settings.bleed or 0) != new.faces.settings.bleed:
        # Art that only runs further out is no change to a piece.
        options = replace(options, printing={**options.printing, "bleed": new.faces.settings.bleed})
    return replace(make_proof(old, options), settings=settings)


def read_snapshot(game: Game, snapshots: Snapshots, snapshot: Snapshot, root: Path) -> Game:
    def fetch(link: str, _: Problems, every_tab: bool) -> tuple[str, bytes]:
        digest = snapshot.sheets.get(export_path(link, every_tab=every_tab))
        if digest is None:
            raise Fault("the snapshot has no copy of this sheet")
        return "google-sheet", snapshots.content(digest)

    folder = lay_out(snapshots.files(snapshot), root, game.folders.game)
    if (main := _main_in(folder, game)) is None:
        raise Fault(f"this snapshot is damaged: it has no {main_file(game)}")
    return read_game(
        main,
        changes=snapshot.changes,
        allow=[root, *game.folders.allowed],
        draft=snapshot.draft,
        fetch=fetch,
        **snapshot.table,
    )


def drawing_errors(proof: Proof) -> list[Problem]:
    """Those that spoil a picture. A broken rule stops a build, but the pictures are true."""
    errors = [problem for problem in proof.problems if problem.level == "error"]
    if not errors:
        return []
    check_content(proof.game, of_rules := Problems())
    harmless = set(of_rules)
    return [error for error in errors if error not in harmless]


def warn_of_errors(old: Proof, since: Since, problems: Problems) -> None:
    """An old version need not pass. What could not be drawn of it simply counts as changed."""
    for error in _from_old(drawing_errors(old)[:1], since):
        problems.warning(
            Place(error.file, error.line, error.column),
            f"the old version has an error, so some pieces may only seem changed: {error.message}",
        )


def _from_old(problems: Iterable[Problem], since: Since) -> list[Problem]:
    """Places in the old version start with its name, so that nobody looks for them in the new."""
    name = os.fspath(since)
    return [
        problem
        if Path(name).name == problem.file
        else replace(problem, file=f"{name.rstrip('/')}/{problem.file}")
        for problem in problems
    ]


@contextmanager
def _blaming(since: Since) -> Iterator[None]:
    problems = Problems()
    with problems.catching(Place(os.fspath(since))):
        try:
            yield
        except GameError as error:
            raise GameError(_from_old(error.problems, since)) from None
    if problems.count("error"):
        raise GameError(problems)


def _printed(game: Game, wanted: str | None, root: Path) -> Game:
    snapshots = Snapshots(game)
    numbers = snapshots.numbers()
    if not numbers:
        raise UsageError(
            "no version of this game is recorded as printed; run `punchboard printed` on the one "
            "that is on the table, or give --since with git:REVISION or a path"
        )
    number = int(wanted) if wanted else numbers[-1]
    if number not in numbers:
        raise UsageError(
            f"--since: there is no printed:{number}; this game has "
            f"{counted(len(numbers), 'snapshot')}, and the last is printed:{numbers[-1]}"
        )
    try:
        return read_snapshot(game, snapshots, snapshots.read(number), root)
    except Fault as fault:
        raise Fault(fault.message, fault.place or snapshots.place_of(number)) from None
    except UsageError as error:
        raise Fault(f"this snapshot is damaged: {error}", snapshots.place_of(number)) from None


def _at_revision(game: Game, revision: str, root: Path) -> Game:
    def fetch(*_: Value) -> tuple[str, bytes]:
        raise Fault(
            "git keeps no copy of a linked sheet; record versions with `punchboard printed`"
        )

    folder = lay_out(files_at(game.folders, revision), root, game.folders.game)
    if (main := _main_in(folder, game)) is None:
        raise UsageError(f"--since: {_GIT}{revision} has no {main_file(game)} in this folder")
    allowed = [root, *game.folders.allowed]
    return read_game(main, allow=allowed, draft=game.draft, fetch=fetch, **game.table_options)


def _at_path(game: Game, path: Since) -> Game:
    try:
        if not os.fspath(path):
            raise UsageError("nothing is named")
        folders, main = locate(path, game.folders.allowed)
    except UsageError as error:
        raise UsageError(
            f"--since: {error}. OLD is printed, git:REVISION, or the path of a game or a table"
        ) from None
    is_table = is_link(os.fspath(path)) or is_bare_table(main, Reading(Files(folders), Problems()))
    options = game.table_options if is_table else {}
    old = read_game(path, allow=folders.allowed, draft=game.draft and not game.table, **options)
    if old.table and game.table:
        # A table's title is only its file's name, and a kept copy has to be called something else.
        old.title = game.title
    return old


def _main_in(folder: Path, game: Game) -> Path | str | None:
    main = main_file(game)
    if is_link(main):
        return main
    names = GAME_FILES if main in GAME_FILES else (main,)
    return next((folder / name for name in names if (folder / name).exists()), None)
