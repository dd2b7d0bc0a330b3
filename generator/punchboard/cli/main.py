"""The `punchboard` command. Each subcommand loads the engine only when it runs."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys

import click

from punchboard import __version__
from punchboard.cli import (
    blank,
    build,
    calibrate,
    check,
    completion,
    diff,
    edit,
    export,
    icons,
    listing,
    new,
    odds,
    playtest,
    preview,
    printed,
    schema,
    stats,
    translate,
    tune,
)

_COMMANDS = (
    blank, build, calibrate, check, completion, diff, edit, export, icons, listing, new, odds,
    playtest, preview, printed, schema, stats, translate, tune,
)  # fmt: skip


@click.group(
    commands=[module.command for module in _COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(
    __version__, "--version", prog_name="punchboard", message="%(prog)s %(version)s"
)
def punchboard() -> None:
    """Print-ready cards, boards and tokens from YAML or a spreadsheet.

    \b
    To begin:
      punchboard edit              design a game in the browser
      punchboard new mygame        a small game to edit
      punchboard build mygame      writes output/mygame/print.pdf
      punchboard build --all       the bundled games

    GAME is a game's folder, its game.yaml, or the name of a bundled game.
    """


def _restart_with_utf8_names() -> None:
    """Pieces give their names to files, and an old locale's encoding holds few of them."""
    encoding, utf8 = sys.getfilesystemencoding(), ["-X", "utf8"]
    if os.name == "posix" and encoding != "utf-8" and sys.orig_argv[1:3] != utf8:
        os.environ.setdefault("PYTHONIOENCODING", encoding)  # The console stays as it is.
        os.execv(sys.executable, [sys.executable, *utf8, *sys.orig_argv[1:]])


def run() -> None:
    _restart_with_utf8_names()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A worker would otherwise import first from the current folder, which may be a stranger's game.
    os.environ["PYTHONSAFEPATH"] = "1"
    # A build makes many objects and frees few, so looking for cycles often is time lost.
    gc.set_threshold(1_000_000, 50, 100)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        punchboard(prog_name="punchboard")
    except Exception as error:
        if os.environ.get("PUNCHBOARD_DEBUG"):
            raise
        click.echo(
            f"punchboard: error: {type(error).__name__}: {error}\n"
            "This is a fault in Punchboard. Please report it, with the output of the same command "
            "run with PUNCHBOARD_DEBUG=1.",
            err=True,
        )
        sys.exit(1)
    finally:
        gc.freeze()  # Nor is it worth taking them apart just before the process ends.
