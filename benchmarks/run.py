"""Times Punchboard beside its peers on the same cards, as whole processes, and prints ratios.

    .venv/bin/python benchmarks/run.py [JOB...] [--protograf PYTHON]

docs/performance.md has the method and the current figures. Needs Linux or macOS.
"""

from __future__ import annotations

import argparse
import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from statistics import mean, median

import punchboard
from punchboard.read.bundled import bundled_games

HERE = Path(__file__).resolve().parent
PUNCHBOARD = str(Path(sys.executable).with_name("punchboard"))
PEERS = ("typst", "reportlab", "svglib", "pypdfium2", "fontpkg-alegreya-sans")

Command = list[str | Path]


@dataclass
class Result:
    seconds: list[float] = field(default_factory=list)
    processor: list[float] = field(default_factory=list)  # seconds, on all cores together
    megabytes: float = 0.0

    @property
    def median(self) -> float:
        return median(self.seconds)


class Bench:
    def __init__(self, scratch: Path, runs: int, protograf: str | None) -> None:
        self.scratch = scratch
        self.out = scratch / "out"
        self.runs = runs
        self.protograf = protograf

    def deck(self, cards: int) -> Path:
        game = self.scratch / f"deck{cards}"
        if not game.exists():
            shutil.copytree(HERE / "deck", game)
            shutil.copytree(HERE / "peers" / "icons", game / "icons")
            table = subprocess.check_output([sys.executable, HERE / "make_deck.py", str(cards)])
            (game / "cards.csv").write_bytes(table)
        return game

    def art_deck(self, cards: int, kind: str) -> Path:
        game = self.scratch / f"{kind}{cards}"
        if not game.exists():
            maker = HERE / "make_art_deck.py"
            subprocess.run([sys.executable, maker, game, str(cards), kind], check=True)
        return game

    def size_of(self, pattern: str) -> list[float]:
        """Of what the last command wrote, in megabytes."""
        return [path.stat().st_size / 1e6 for path in self.out.rglob(pattern)]

    def ours(self, cards: int, to: str) -> Command:
        return [PUNCHBOARD, "build", self.deck(cards), "--to", to, "-o", self.out]

    def peers(self, cards: int, to: str) -> dict[str, Command]:
        pythons = {
            "typst": peers_python(),
            "reportlab": peers_python(),
            "protograf": self.protograf,
        }
        table = self.deck(cards) / "cards.csv"
        return {
            name: [python, HERE / "peers" / f"{name}_job.py", table, self.out, to]
            for name, python in pythons.items()
            if python
        }

    def race(self, commands: dict[str, Command]) -> dict[str, Result]:
        """In turn, so that a busy moment costs each alike. Each starts from an empty folder."""
        results = {name: Result() for name in commands}
        for _ in range(self.runs):
            for name, command in commands.items():
                # One run of something that takes a minute says enough.
                if sum(results[name].seconds) < 30:
                    shutil.rmtree(self.out, ignore_errors=True)
                    self.time(command, results[name])
        return results

    def time(self, command: Command, result: Result) -> None:
        own = {"PUNCHBOARD_SETTINGS": "none.yaml", "PUNCHBOARD_CACHE": "out/cache"}
        environment = os.environ | {name: str(self.scratch / path) for name, path in own.items()}
        with tempfile.TemporaryFile() as log:
            start = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=HERE / "peers", env=environment, stdout=log, stderr=log
            )
            _, status, usage = os.wait4(process.pid, 0)
            result.seconds.append(time.perf_counter() - start)
            if status:
                log.seek(0)
                sys.exit(f"{command} failed:\n{log.read().decode()}")
        result.processor.append(usage.ru_utime + usage.ru_stime)
        unit = 1e6 if sys.platform == "darwin" else 1e3
        result.megabytes = max(result.megabytes, usage.ru_maxrss / unit)


def peers_python() -> Path:
    environment = HERE / ".peers"
    if not (environment / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        subprocess.run([environment / "bin" / "pip", "install", "--quiet", *PEERS], check=True)
        (environment / "ready").touch()
    return environment / "bin" / "python"


def row(job: str, results: dict[str, Result], more: str = "") -> str:
    ours, *_ = results.values()
    others = [
        f"{name} {result.median:.2f} s ({result.median / ours.median:.2f}x)"
        for name, result in list(results.items())[1:]
    ]
    beside = ", ".join(filter(None, [*others, more]))
    return f"| {job} | {ours.median:.2f} s | {ours.megabytes:.0f} MB | {beside} |"


def cards(bench: Bench) -> Iterator[str]:
    for count, to in ((200, "pdf"), (2000, "pdf"), (200, "png")):
        results = bench.race({"ours": bench.ours(count, to), **bench.peers(count, to)})
        yield row(f"{count:,} cards to {to.upper()}", results)


def art(bench: Bench) -> Iterator[str]:
    for to, kind in product(("pdf", "png"), ("jpg", "png")):
        game, job = bench.art_deck(40, kind), HERE / "peers" / "typst_paintings_job.py"
        typst: Command = [peers_python(), job, game, bench.out, to]
        ours: Command = [PUNCHBOARD, "build", game, "--to", to, "-o", bench.out]
        results = bench.race({"ours": ours, "typst": typst})
        used = " against ".join(f"{median(r.processor):.1f} s" for r in results.values())
        yield row(f"40 {kind.upper()} paintings to {to.upper()}", results, f"processor {used}")


def art_scale(bench: Bench) -> Iterator[str]:
    def once(*arguments: str | Path, is_fresh: bool = True) -> dict[str, Result]:
        if is_fresh:
            shutil.rmtree(bench.out, ignore_errors=True)
        bench.time([PUNCHBOARD, *arguments, "-o", bench.out], result := Result())
        return {"ours": result}

    for kind in ("jpg", "png"):
        game, what = bench.art_deck(120, kind), f"120 {kind.upper()} paintings"
        built = once("build", game)
        pdf, svg = max(bench.size_of("*.pdf")), mean(bench.size_of("painting*.svg"))
        yield row(f"{what} to PDF and SVG", built, f"PDF {pdf:.0f} MB, an SVG {svg:.1f} MB")
        table = game / "cards.csv"
        table.write_text(table.read_text().replace("Score 60 ", "Lose 60 "))
        yield row(f"{what}, after one edit", once("build", game, is_fresh=False))
        yield row(f"{what} for offset", once("export", game, "--for", "offset"))
        for to in ("pdf", "png"):
            built = once("build", bench.art_deck(400, kind), "--to", to)
            yield row(f"400 {kind.upper()} paintings to {to.upper()}", built)


def scale(bench: Bench) -> Iterator[str]:
    results = bench.race({"ours": bench.ours(20000, "pdf"), "2,000": bench.ours(2000, "pdf")})
    times = results["ours"].median / results.pop("2,000").median
    yield row("20,000 cards to PDF", results, f"{times:.1f} times the time of 2,000")


def games(bench: Bench) -> Iterator[str]:
    results = bench.race({"ours": [PUNCHBOARD, "build", "--all", "-o", bench.out]})
    largest = max(path.stat().st_size for path in bench.out.rglob("*.pdf"))
    yield row("the four games, PDF and SVG", results, f"largest PDF {largest / 1e6:.1f} MB")


def start(bench: Bench) -> Iterator[str]:
    click: Command = [sys.executable, "-c", "import click"]
    yield row("`--help`", bench.race({"ours": [PUNCHBOARD, "--help"], "importing click": click}))


def rebuild(bench: Bench) -> Iterator[str]:
    for count in (200, 2000):
        command, table = bench.ours(count, "pdf,svg,png"), bench.deck(count) / "cards.csv"
        original = table.read_text()
        first, again = Result(), Result()
        while len(first.seconds) < bench.runs and sum(first.seconds) < 30:
            shutil.rmtree(bench.out, ignore_errors=True)
            bench.time(command, first)
            table.write_text(original.replace(" 100,", " edited,"))
            bench.time(command, again)
            table.write_text(original)
        results = {"ours": again, "a first build": first}
        yield row(f"{count:,} cards, all formats, after one edit", results)


def preview(bench: Bench) -> Iterator[str]:
    from preview_checks import redraws

    from preview import seconds_to_paint

    seconds = seconds_to_paint(bench.deck(200), 2 * bench.runs - 1)
    built = bench.race({"ours": bench.ours(200, "pdf")})["ours"].median
    beside = f"slowest {max(seconds):.2f} s; a build to PDF {built:.2f} s"
    yield f"| preview of 200 cards, save to screen | {median(seconds):.2f} s | | {beside} |"

    made = list(redraws("pawnbroker", "goods.yaml", "Teapot with a glued lid", 2 * bench.runs - 1))
    checked, settled = zip(*made, strict=True)
    beside = f"slowest {max(checked):.2f} s; with the sheets and all else {median(settled):.2f} s"
    yield f"| preview of Pawnbroker, save to checked | {median(checked):.2f} s | | {beside} |"


def editor(bench: Bench) -> Iterator[str]:
    from editor import drags, table_row

    yield table_row("200 cards", drags(bench.deck(200), 2 * bench.runs - 1))
    yield table_row("Pawnbroker", drags("pawnbroker", 2 * bench.runs - 1))


def playtests(bench: Bench) -> Iterator[str]:
    for game in bundled_games():
        command: Command = [PUNCHBOARD, "playtest", game, "--games", "2000", "-o", bench.out]
        commands = {"ours": [*command, "--jobs", "2"], "one core": [*command, "--jobs", "1"]}
        yield row(f"2,000 games of {game}, two cores", bench.race(commands))


JOBS: dict[str, Callable[[Bench], Iterator[str]]] = {
    job.__name__: job
    for job in (cards, art, art_scale, scale, games, start, rebuild, preview, editor, playtests)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of {', '.join(JOBS)}")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--protograf", metavar="PYTHON", help="a Python 3.13 that has protograf")
    options = parser.parse_args()
    if unknown := set(options.jobs) - set(JOBS):
        parser.error(f"there is no job called {unknown.pop()}")
    # pip compiles what it installs, the peers included. A checkout gets the same.
    compileall.compile_dir(Path(punchboard.__file__).parent, quiet=1)
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print(
        "| job | Punchboard | peak memory | beside it (their time over ours) |\n|---|---|---|---|"
    )
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options.runs, options.protograf)
        for name in options.jobs or JOBS:
            for line in JOBS[name](bench):
                print(line, flush=True)


if __name__ == "__main__":
    main()
