"""A preview's threads and its socket, from start to stop."""

from __future__ import annotations

import os
import shlex
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial

import uvicorn
from starlette.applications import Starlette
from starlette.types import ASGIApp

from punchboard.builder.options import Options
from punchboard.model.problems import GameError, UsageError
from punchboard.model.values import Value
from punchboard.preview.guard import Guard
from punchboard.preview.routes import preview_routes
from punchboard.preview.session import Session
from punchboard.preview.watching import Watcher
from punchboard.read.game_file import read_game
from punchboard.read.locate import locate

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8350
_PORTS_TO_TRY = 20
# While a game is drawn, the server's thread waits this long for each of its turns.
_SWITCH_SECONDS = 0.0005


@contextmanager
def previewing(
    game: str, reading: Mapping[str, Value], options: Options, port: int | None = None
) -> Iterator[str]:
    """Serves until the block ends, and gives the page's address. `reading` is for `read_game`."""
    with ThreadPoolExecutor(1) as press, following(game, reading, options) as session:
        application = Guard(Starlette(routes=preview_routes(session, press)))
        with serving(application, port, session.bulletin.close) as address:
            yield address


@contextmanager
def following(game: str, reading: Mapping[str, Value], options: Options) -> Iterator[Session]:
    """A session that hears of every save until the block ends."""
    read = partial(read_game, game, **reading)
    with suppress(GameError):  # Wrong usage ends the command, but errors are for the page to show.
        read()
    folders, main = locate(game, reading.get("allow", ()))
    session, stop = Session(read, options, main.name), threading.Event()
    session.bulletin.post(
        game=subprocess.list2cmdline([game]) if os.name == "nt" else shlex.quote(game)
    )

    def watch() -> None:
        try:
            Watcher(folders, main).run(session.saved, session.recorded, stop)
        except (OSError, RuntimeError) as error:
            session.bulletin.post(deaf=f"Saves cannot be followed: {error}. Press R after each.")
            session.saved()

    with _running(watch), _running(session.run):
        try:
            yield session
        finally:
            stop.set()
            session.stop()


@contextmanager
def serving(
    application: ASGIApp, port: int | None, end_streams: Callable[[], None]
) -> Iterator[str]:
    """Gives the address. The server cannot stop until `end_streams` has let its pages go."""
    config = uvicorn.Config(
        application,
        interface="asgi3",
        log_config=None,
        log_level="error",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    server, interval = uvicorn.Server(config), sys.getswitchinterval()
    with _listening(port) as listener, _running(partial(server.run, [listener])):
        try:
            sys.setswitchinterval(_SWITCH_SECONDS)
            yield f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        finally:
            end_streams()
            server.should_exit = True
            sys.setswitchinterval(interval)


@contextmanager
def _running(job: Callable[[], object]) -> Iterator[None]:
    """In a thread. The block must tell the job to end."""
    thread = threading.Thread(target=job, daemon=True)
    thread.start()
    try:
        yield
    finally:
        thread.join(3)


def _listening(port: int | None) -> socket.socket:
    """Unless a port is asked for, the first that is free, so that several games can be open."""
    usual = range(_USUAL_PORT, _USUAL_PORT + _PORTS_TO_TRY)
    for number in [*usual, 0] if port is None else [port]:
        try:
            listener = socket.create_server((_LOOPBACK, number))
        except OSError as error:
            reason = str(error.strerror).partition(" (")[0].lower()
        else:
            # Else a small picture waits for the browser to acknowledge its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise UsageError(
        f"--port: cannot listen on {number}: {reason}; choose another, or leave it out"
    )
