"""Whatever a parser is given, the answer is a result or a located error: never a crash or a hang.

PUNCHBOARD_FUZZ_SECONDS=600 pytest -s tests/fuzz gives each parser ten minutes of new input, and
keeps the smallest input for each kind of failure.
"""

import math
import os
import shutil
import signal
import time
import traceback
from collections import Counter
from contextlib import contextmanager, suppress
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import punchboard
from fuzz import inputs
from punchboard.model.colours import parse_colour
from punchboard.model.lengths import parse_length, parse_mm, parse_type_size
from punchboard.model.problems import Fault, GameError, Problems
from punchboard.model.sizes import parse_size
from punchboard.model.values import interpret
from punchboard.read.loose_markup import converted
from punchboard.rules.checks import check_content
from punchboard.text.markup import parse_markup
from support import pages

SECONDS = float(os.environ.get("PUNCHBOARD_FUZZ_SECONDS", "0"))
HANG_CPU_SECONDS = 10


def try_markup(text, _):
    spans = parse_markup(text, "fire".__eq__)
    unmarked = dict.fromkeys(map(ord, "*:\\"))
    assert "".join(span.text for span in spans).translate(unmarked) == text.translate(unmarked)
    converted(text)


def try_length(text, _):
    for parse in (parse_size, parse_mm, parse_type_size):
        with suppress(Fault):
            parsed = parse(interpret(text))
            assert all(0 <= n < math.inf for n in (parsed if parse is parse_size else [parsed]))
    assert all(map(math.isfinite, parse_length(interpret(text))))


def try_colour(text, _):
    colour = parse_colour(interpret(text))
    assert all(0 <= channel <= 255 for channel in colour[:3]) and 0 <= colour.alpha <= 1
    assert parse_colour(str(colour))[:4] == pytest.approx(colour[:4], abs=1)


def try_table(files, folder):
    game = punchboard.load(folder if "game.yaml" in files else folder / next(iter(files)))
    ids = [row.id for row in game.components["cards"].rows]
    assert all(ids) and len(set(ids)) == len(ids)
    if len(repr(files)) % 8 == 0 and game.components["cards"].total < 100:
        assert_readable(punchboard.build(game, folder / "output"))


def try_rules(_, folder):
    check_content(punchboard.load(folder), problems := Problems())
    assert all(problem.file and problem.message for problem in problems)


def try_build(files, folder):
    game = punchboard.load(folder, draft=len(repr(files)) % 3 == 0)
    assert_readable(punchboard.build(game, folder / "output", low_ink=len(repr(files)) % 4 == 0))


def assert_readable(built):
    assert pages(built.folder / "print.pdf", 2, [0])
    for svg in built.folder.glob("svg/*/*.svg"):
        ElementTree.parse(svg)


# How to make input, what to do with it, and how many inputs a quick run has.
PARSERS = {
    "markup": (inputs.markup, try_markup, 100),
    "lengths": (inputs.length, try_length, 100),
    "colours": (inputs.colour, try_colour, 100),
    "tables": (inputs.table, try_table, 60),
    "templates": (inputs.template, try_build, 20),
    "rules": (inputs.rules, try_rules, 60),
    "markdown": (inputs.markdown, try_build, 8),
    "svg": (inputs.drawing, try_build, 10),
}


class Hang(BaseException):
    """Not an Exception, so that no reader mistakes it for a damaged file."""


@contextmanager
def patience():
    def give_up(*_):
        raise Hang

    if not (SECONDS and hasattr(signal, "setitimer")):
        yield
        return
    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, HANG_CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def save(case, folder):
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in case.items() if isinstance(case, dict) else [("input.txt", case)]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def outcome(attempt, case, folder):
    if isinstance(case, dict):
        save(case, folder)
    try:
        with patience():
            attempt(case, folder)
    except Fault as fault:
        assert isinstance(case, str) and fault.message
    except GameError as error:
        assert error.problems and all(p.file and p.line > 0 and p.message for p in error.problems)
    else:
        return "accepted"
    return "refused"


def kind_of(error):
    frames = traceback.extract_tb(error.__traceback__)
    last = [frame for frame in frames if "punchboard" in frame.filename] or frames
    return f"{type(error).__name__}-{last[-1].name.strip('<>')}"


@pytest.mark.parametrize("parser", PARSERS)
def test_no_input_crashes_or_hangs(parser, tmp_path):
    make, attempt, examples = PARSERS[parser]
    outcomes, failures = Counter(), {}
    started, cpu_before = time.monotonic(), time.process_time()

    @settings(
        max_examples=20 * examples if SECONDS else examples,
        derandomize=not SECONDS,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(st.randoms(use_true_random=True), st.text(max_size=4))
    def fuzz(chance, noise):
        case = make(chance)
        if isinstance(case, str) and chance.randrange(4) == 0:
            at = chance.randrange(len(case) + 1)
            case = case[:at] + noise + case[at:]
        if SECONDS and time.monotonic() - started > SECONDS:
            return
        try:
            outcomes[outcome(attempt, case, tmp_path / "game")] += 1
        except (Exception, Hang) as error:
            outcomes["failed"] += 1
            kind, size = kind_of(error), len(repr(case))
            if size < failures.get(kind, math.inf):
                failures[kind] = size
                save(case, tmp_path / kind)
                (tmp_path / f"{kind}.txt").write_text(traceback.format_exc(-30), "utf-8")

    fuzz()
    while time.monotonic() - started < SECONDS:
        fuzz()
    wall, cpu = time.monotonic() - started, time.process_time() - cpu_before
    print(f"\n{parser}: {outcomes.total()} inputs in {wall:.0f} s ({cpu:.0f} s of CPU): {outcomes}")
    assert not failures, f"each has its input and its traceback in {tmp_path}"
    assert outcomes["accepted"]
