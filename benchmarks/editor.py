"""Times the editor: from the drop of a dragged element to the engine's new picture being painted.

Run by itself, it times Pawnbroker and a deck that is given: python benchmarks/editor.py DECK
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from preview import FLAGS, PUNCHBOARD

# Notes how long each move of the pointer takes to answer, and when the next picture is painted.
WATCH = """() => {
  window.slowestMove = 0;
  let began, dropped;
  document.addEventListener("pointermove", () => (began = performance.now()), true);
  document.onpointermove = () => (slowestMove = Math.max(slowestMove, performance.now() - began));
  document.addEventListener("pointerup", () => (dropped ??= performance.now()), true);
  const image = document.querySelector("#canvas img");
  window.painted = new Promise(resolve => {
    const done = () => resolve((performance.now() - dropped) / 1000);
    const paint = () => image.decode().then(() => requestAnimationFrame(() => setTimeout(done)));
    image.addEventListener("load", paint, { once: true });
    setTimeout(() => resolve(null), 30000);
  });
}"""


class Drag(NamedTuple):
    seconds_to_picture: float
    slowest_move: float  # in seconds of the page's own work
    requests_while_moving: int


def drags(game: str | Path, runs: int) -> list[Drag]:
    """Of the first card's title, in a copy of the game. Needs chromium on PATH."""
    chromium = shutil.which("chromium") or sys.exit("chromium is not on PATH")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        copy = Path(scratch, "game")
        subprocess.run([PUNCHBOARD, "new", copy, "--from", game], check=True, capture_output=True)
        command = [PUNCHBOARD, "edit", copy, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.set_default_timeout(120_000)
                page.goto(server.stdout.readline().strip())
                page.get_by_role("treeitem", name="name", exact=True).first.click()
                return list(_drags(page, runs))
            finally:
                server.terminate()


def _drags(page: Page, runs: int) -> Iterator[Drag]:
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    for run in range(runs):
        time.sleep(1)
        page.wait_for_selector("#status[data-mood=live]")
        time.sleep(0.5)
        box = page.evaluate("document.querySelector('.picked').getBoundingClientRect().toJSON()")
        x, y = box["x"] + box["width"] * 0.3, box["y"] + box["height"] / 2
        page.evaluate(WATCH)
        page.mouse.move(x, y)
        page.keyboard.down("Control")  # With no snapping, each drop is in a new place.
        page.mouse.down()
        requests.clear()
        page.mouse.move(x + (6 if run % 2 else -7), y + 1, steps=8)
        asked = len(requests)
        page.mouse.up()
        page.keyboard.up("Control")
        seconds = page.evaluate("window.painted") or sys.exit("the picture never came")
        yield Drag(seconds, page.evaluate("slowestMove") / 1000, asked)


def table_row(label: str, made: list[Drag]) -> str:
    seconds = [drag.seconds_to_picture for drag in made]
    beside = (
        f"slowest {max(seconds):.2f} s; while dragging, "
        f"{sum(drag.requests_while_moving for drag in made)} requests, and at most "
        f"{1000 * max(drag.slowest_move for drag in made):.0f} ms for a move"
    )
    return f"| editing {label}, drop to screen | {median(seconds):.2f} s | | {beside} |"


if __name__ == "__main__":
    print(table_row("the deck", drags(sys.argv[1], 7)), flush=True)
    print(table_row("Pawnbroker", drags("pawnbroker", 7)))
