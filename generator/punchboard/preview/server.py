"""A preview's threads and its socket, from start to stop."""

from __future__ import annotations

import os
import shlex
import socket
import subprocess
import sys
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial

import uvicorn

from punchboard.builder.options import Options
from punchboard.model.problems import GameError, UsageError
from punchboard.model.values import Value
from punchboard.preview.routes import application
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

    with _listening(port) as listener, ThreadPoolExecutor(1) as press:
        config = uvicorn.Config(
            application(session, press),
            log_config=None,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        server = uvicorn.Server(config)
        jobs = partial(server.run, [listener]), watch, session.run
        threads = [threading.Thread(target=job, daemon=True) for job in jobs]
        interval = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            for thread in threads:
                thread.start()
            yield f"http://{_LOOPBACK}:{listener.getsockname()[1]}/"
        finally:
            stop.set()
            session.stop()
            server.should_exit = True
            for thread in filter(threading.Thread.is_alive, threads):
                thread.join(3)
            sys.setswitchinterval(interval)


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
