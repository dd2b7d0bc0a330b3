"""Times a bundled game's preview, from a save until its checks, and then all else, are done."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

PUNCHBOARD = str(Path(sys.executable).with_name("punchboard"))


class Redraw(NamedTuple):
    """In seconds from the save."""

    checked: float  # The card is drawn, and the whole game's problems are known.
    settled: float  # The figures, the sheets, the guide and the changes are up to date too.


def redraws(game: str, file: str, words: str, runs: int) -> Iterator[Redraw]:
    """In a copy of the game, this value becomes a new slip for each run, to be warned of."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "game")
        subprocess.run([PUNCHBOARD, "new", copy, "--from", game], check=True, capture_output=True)
        text = (copy / file).read_text("utf-8")
        command = [PUNCHBOARD, "preview", copy, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                with urlopen(f"{server.stdout.readline().strip()}events") as events:
                    _timed(events, time.perf_counter())
                    for run in range(runs):
                        time.sleep(0.5)
                        saved = time.perf_counter()
                        (copy / file).write_text(
                            text.replace(words, f"'A {{{{slip{run}}}}}'"), "utf-8"
                        )
                        yield _timed(events, saved)
            finally:
                server.terminate()


def _timed(events: Iterator[bytes], saved: float) -> Redraw:
    checked = None
    for line in events:
        news = json.loads(line[5:]) if line.startswith(b"data:") else {}
        if news.get("printable") is False:
            sys.exit("the edit gave an error, so the game was not drawn")
        if checked is None and "problems" in news:
            checked = time.perf_counter() - saved
        if checked is not None and news.get("busy") is False:
            return Redraw(checked, time.perf_counter() - saved)
    sys.exit("the preview stopped")
