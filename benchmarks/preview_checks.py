"""Times the live preview of a bundled game, from a save until its checks and sheets are done."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.request import urlopen

PUNCHBOARD = str(Path(sys.executable).with_name("punchboard"))


def seconds_to_settle(game: str, file: str, words: str, runs: int) -> Iterator[float]:
    """In a copy of the game, these words of one of its files are changed for each run."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "game")
        subprocess.run([PUNCHBOARD, "new", copy, "--from", game], check=True, capture_output=True)
        text = (copy / file).read_text("utf-8")
        command = [PUNCHBOARD, "preview", copy, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                with urlopen(f"{server.stdout.readline().strip()}events") as events:
                    _await_settling(events)
                    for run in range(runs):
                        time.sleep(0.5)
                        saved = time.perf_counter()
                        (copy / file).write_text(text.replace(words, f"Edit {run}"), "utf-8")
                        _await_settling(events)
                        yield time.perf_counter() - saved
            finally:
                server.terminate()


def _await_settling(events: Iterator[bytes]) -> None:
    """Until new pieces have come, and the server has nothing left to do."""
    has_pieces = False
    for line in events:
        news = json.loads(line[5:]) if line.startswith(b"data:") else {}
        has_pieces = has_pieces or bool(news.get("pieces"))
        if has_pieces and news.get("busy") is False:
            return
    sys.exit("the preview stopped")
