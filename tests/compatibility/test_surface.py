"""Whatever a release has offered is still there. Each fact is a line of surface.txt."""

import inspect
import json
import os
import re
from pathlib import Path

import click
import pytest

import punchboard
import punchboard.playtest
from punchboard.cli.main import punchboard as command_line
from punchboard.expressions.boards.board import Board
from punchboard.expressions.collection import Collection
from punchboard.expressions.filters import FILTERS, TESTS
from punchboard.expressions.functions import FUNCTIONS
from punchboard.expressions.odds.distribution import Distribution
from punchboard.model.sizes import PAPER_SIZES, PIECE_SIZES
from support import ROOT, run

PINNED = Path(__file__).with_name("surface.txt")
GAME = Path(__file__).with_name("format-1")
# The keys under these are a game's own names.
NAMED = {
    "columns", "components", "counts", "endings", "fields", "figures", "intervals", "labels",
    "measures", "set", "strategies", "teams", "values", "weights",
}  # fmt: skip
# These objects have private attributes too. The docs say which are public.
RESULTS = {
    "game": "title players values components tables",
    "component": "id kind title size stock total pieces",
    "table": "id rows",
    "piece": "id count fields",
    "problem": "level message file line column",
    "error": "problems",
    "build": "folder files sheets advice problems",
    "export": "folder files problems",
    "difference": "changes problems as_json as_markdown as_html",
    "change": "component id change fields print discard",
    "statistics": "as_json",
    "tuning": "met as_json",
}


def commands(_):
    for name, command in {"punchboard": command_line, **command_line.commands}.items():
        context = click.Context(command)
        arguments = [p for p in command.params if isinstance(p, click.Argument)]
        for number, argument in enumerate(arguments, 1):
            yield f"{name} takes argument {number}{', repeated' * (argument.nargs < 0)}"
        needed = [p.opts[0] for p in command.params if p.required and p not in arguments]
        # Needing less than before takes nothing away, so each larger number is a fact too.
        for most in range(sum(argument.required for argument in arguments), 3):
            yield f"{name} needs at most {most} arguments"
        yield f"{name} needs the options {needed}"
        for parameter in command.params:
            label = f"{name} {max(parameter.opts, key=len)}"
            if parameter in arguments:
                label = f"{name} argument {arguments.index(parameter) + 1}"
            else:
                form = "" if parameter.is_flag else " VALUE"
                yield from (f"{name} {spelling}{form}" for spelling in parameter.opts)
                yield from [f"{label} may be repeated"] * parameter.multiple
            yield from (f"{label} is {choice}" for choice in getattr(parameter.type, "choices", ()))
            if isinstance(default := parameter.get_default(context), str):
                yield f"{label} defaults to {default}"


def signature(name, function, by_name=True):
    """Without `by_name`, only the order of the arguments that must be given is promised."""
    parameters = inspect.signature(function).parameters.values()
    parameters = [p for p in parameters if p.name not in ("self", "work")]
    needed = [p for p in parameters if p.default is p.empty and "*" not in str(p)[0]]
    yield f"{name} needs {len(needed)}"
    for number, p in enumerate(parameters, 1):
        place = "by keyword" if p.kind is p.KEYWORD_ONLY else f"at {number}"
        if p.kind in (p.VAR_POSITIONAL, p.VAR_KEYWORD):
            yield f"{name} takes {p.kind.description}"
        elif p not in needed:
            yield f"{name} takes {p.name}={p.default!r} {place}"
        elif by_name:
            yield f"{name} takes {p.name} {place}"


def documented(*pages):
    text = " ".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in pages)
    return set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`\n]+`", text, re.S))))


def members(label, thing, public):
    for name in dir(thing):
        if name in public and not name.startswith("_"):
            yield f"{label}.{name}"


def python(output):
    for name in punchboard.__all__:
        yield f"punchboard.{name}"
        if name.islower():
            yield from signature(name, getattr(punchboard, name))
    game = punchboard.load(GAME)
    small = GAME / "crew.csv"
    difference = punchboard.diff(small, since=GAME)
    results = {
        "game": game,
        "component": game.components["cards"],
        "table": game.tables["quay"],
        "piece": game.components["cards"].pieces[0],
        "problem": game.problems[0],
        "error": punchboard.GameError([]),
        "build": punchboard.build(small, output, to="svg"),
        "export": punchboard.export(small, "cutter", output),
        "difference": difference,
        "change": difference.changes[0],
        "statistics": punchboard.stats(GAME),
        "tuning": punchboard.tune(GAME, vary={"hand": [1, 2]}, aim="hand = 1"),
    }
    for label, result in results.items():
        yield from members(label, result, set(RESULTS[label].split()))


def kit(_):
    public = documented("playtests")
    for name in punchboard.playtest.__all__:
        kind = getattr(punchboard.playtest, name)
        yield name
        yield from members(name, kind, public)
        for own in re.findall(r"self\.([a-z]\w*)\b[^=\n(]* = ", inspect.getsource(kind.__init__)):
            yield from [f"{name}.{own}"] * (own in public)
        for method, function in inspect.getmembers(kind, inspect.isfunction):
            if method in public and (method != "__init__" or name in ("Model", "Track")):
                yield from signature(f"{name}.{method}", function, by_name=False)


def words(_):
    for label, names in (
        ("function", FUNCTIONS),
        ("filter", [name for name in FILTERS if name.isidentifier()]),
        ("test", TESTS),
        ("size", PIECE_SIZES),
        ("paper", PAPER_SIZES),
    ):
        yield from (f"{label} {name}" for name in names)
    for kind in (Collection, Board, Distribution):
        yield from (f"{kind.__name__}.{name}" for name in kind.exposed)
        for name in kind.methods:
            yield from signature(f"{kind.__name__}.{name}", getattr(kind, name), by_name=False)
    docs = " ".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    for path in (ROOT / "templates/common").glob("*.yaml"):
        yield from [f"builtin:{path.stem}"] * (f"builtin:{path.stem}`" in docs)


def keys(value, path, is_named=False):
    if isinstance(value, dict):
        for key, inner in value.items():
            step = f"{path}.{'*' if is_named else key}"
            yield step
            names_more = path.endswith(".labels") or (key in NAMED and not is_named)
            yield from keys(inner, step, names_more)
    elif isinstance(value, list):
        yield f"{path}[]"
        for inner in value:
            yield from keys(inner, f"{path}[]")


def json_keys(output):
    playtest = ("playtest", GAME, "--games", 4, "--jobs", 1, "-o", output)
    for label, arguments in {
        "check": ("check", GAME, "--only", "coins"),
        "odds": ("odds", GAME),
        "odds EXPRESSION": ("odds", GAME, "dice(1)"),
        "diff": ("diff", GAME, "--since", "printed:1"),
        "playtest --since": (*playtest, "--since", "printed:1"),
        "playtest --sweep": (*playtest, "--sweep", "hand=1..2"),
        "stats": ("stats", GAME.with_name("priced")),
        "tune": ("tune", GAME, "--vary", "hand=1..2", "--aim", "hand = 1"),
    }.items():
        result = run(*arguments, "--json")
        assert result.exit_code == 0, result.stderr
        yield from keys(json.loads(result.stdout), f"{label} ")
    built = punchboard.build(GAME / "crew.csv", output, to="svg")
    yield from keys(json.loads((built.folder / "manifest.json").read_bytes()), "manifest ")


@pytest.mark.parametrize("part", [commands, python, kit, words, json_keys])
def test_nothing_has_been_taken_away(part, tmp_path):
    prefix = f"{part.__name__}: "
    now = {prefix + fact for fact in part(tmp_path)}
    pinned = set(PINNED.read_text("utf-8").splitlines())
    if os.environ.get("PIN_SURFACE"):
        pinned |= now
        PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned)), "utf-8")
    promised = {line for line in pinned if line.startswith(prefix)}
    assert promised
    assert sorted(promised - now) == []
