"""An editor's server, from start to stop. It may begin with no game, and make one."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.types import Receive, Scope, Send

from punchboard.builder.options import Options
from punchboard.editor.guard import Secret
from punchboard.editor.routes import editor_routes, start_routes
from punchboard.editor.start import Starter
from punchboard.model.values import Value
from punchboard.preview.guard import Guard
from punchboard.preview.server import following, serving
from punchboard.preview.session import Session
from punchboard.read.bare_table import TableOptions
from punchboard.read.bundled import bundled_games
from punchboard.read.locate import GAME_FILES, locate
from punchboard.read.tables.face_files import pictures_in
from punchboard.read.tables.links import is_link


@contextmanager
def editing(
    game: str, reading: Mapping[str, Value], options: Options, port: int | None = None
) -> Iterator[str]:
    """Serves until the block ends, and gives the page's address. `reading` is for `read_game`."""
    with ThreadPoolExecutor(1) as press, ExitStack() as stack:
        site = _Site(stack, options, press)
        site.begin(game, reading)
        secret = Secret(site)
        with serving(Guard(secret, f"/{secret.word}/"), port, site.end_streams) as address:
            yield f"{address}{secret.word}/"


class _Site:
    """Answers as the page for a new game until there is one, and then as its editor."""

    def __init__(self, stack: ExitStack, options: Options, press: Executor) -> None:
        self._stack, self._options, self._press = stack, options, press
        self._application = Starlette()
        self._session: Session | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._application(scope, receive, send)

    def begin(self, game: str, reading: Mapping[str, Value]) -> None:
        path = Path(game).absolute()
        if path.name in GAME_FILES and path.is_file():
            path = path.parent
        offered = _to_be_copied(game, path)
        if not offered and _is_game(path):
            self._open(path, reading)
            return
        for_table = {key: value for key, value in reading.items() if key in TableOptions._fields}
        for_game = {key: value for key, value in reading.items() if key not in for_table}
        scratch = self._stack.enter_context(tempfile.TemporaryDirectory(prefix="punchboard-"))
        starter = Starter(Path.cwd() if offered else path, Path(scratch), offered, for_table)
        routes = start_routes(starter, lambda made: self._open(made, for_game), self._press)
        self._application = Starlette(routes=routes)

    def end_streams(self) -> None:
        if self._session:
            self._session.bulletin.close()

    def _open(self, folder: Path, reading: Mapping[str, Value]) -> None:
        folder = locate(folder)[0].game
        self._session = self._stack.enter_context(following(str(folder), reading, self._options))
        routes = editor_routes(folder, reading, self._options, self._session, self._press)
        self._application = Starlette(routes=routes)


def _is_game(folder: Path) -> bool:
    return any((folder / name).is_file() for name in GAME_FILES)


def _to_be_copied(game: str, path: Path) -> str:
    """A bundled game is part of the installation, and a bare table has no place for a design."""
    for name, folder in bundled_games().items():
        if path.resolve() == folder or (game == name and not path.exists()):
            return name
    is_bare = is_link(game) or path.is_file()
    # Pictures in the current folder were not asked for, and may be anything.
    is_faces = game != "." and path.is_dir() and not _is_game(path) and bool(pictures_in(path))
    return game if is_bare or is_faces else ""
