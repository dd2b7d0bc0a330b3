"""Times the live preview, from the save of one edited card to its new picture being painted."""

from __future__ import annotations

import csv
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

PUNCHBOARD = str(Path(sys.executable).with_name("punchboard"))
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]

# Gives the time just after the frame that first holds this card's large picture.
AWAIT_PAINT = """name => {
  window.painted = new Promise(resolve => {
    const before = document.querySelector("#stage img").src;
    document.querySelector("#stage").addEventListener("load", function check({ target }) {
      const isNew = target.alt === "Front" && target.src !== before;
      if (!isNew || document.querySelector("#piece-name").textContent !== name) return;
      this.removeEventListener("load", check, true);
      target.decode().then(() =>
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now() / 1000))));
    }, true);
    setTimeout(() => resolve(null), 30000);
  });
}"""


def edits(page: Page, table: Path, runs: int) -> Iterator[float]:
    """Each is to another card, so the page must also find it and scroll to it."""
    with table.open(newline="", encoding="utf-8") as file:
        headings, *rows = csv.reader(file)
    column = headings.index("name")
    for run in range(runs):
        page.wait_for_selector("#status[data-mood=live]")
        time.sleep(0.5)
        name = rows[(run + 1) * len(rows) // (runs + 1)][column] = f"Edited {run}"
        aside = table.with_name(".saving")
        with aside.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([headings, *rows])
        page.evaluate(AWAIT_PAINT, name)
        saved = time.time()
        aside.replace(table)
        yield (page.evaluate("window.painted") or sys.exit("the edit never appeared")) - saved


def seconds_to_paint(deck: Path, runs: int) -> list[float]:
    """A copy of the deck is edited. Needs chromium on PATH."""
    chromium = shutil.which("chromium") or sys.exit("chromium is not on PATH")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        game = shutil.copytree(deck, Path(scratch, "game"))
        command = [PUNCHBOARD, "preview", game, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.goto(server.stdout.readline().strip())
                page.wait_for_selector("#stage img")
                return list(edits(page, game / "cards.csv", runs))
            finally:
                server.terminate()
