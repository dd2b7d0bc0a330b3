"""Changes in words, for the terminal, the patch notes, the page and the reprint's list."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import shorten
from typing import NamedTuple

from punchboard.changes.change_set import ChangeSet
from punchboard.changes.compare import Change, Fields, Piece
from punchboard.changes.matching import name_of
from punchboard.changes.sides import rewordings
from punchboard.expressions.collection import Collection
from punchboard.expressions.odds.distribution import Distribution
from punchboard.model.values import Value, shown
from punchboard.model.wording import counted, listed
from punchboard.rules.figures import fraction_of

_NOTHING = "(none)"
_MOST_REWORDINGS = 4
_LONGEST_TEXT = 200


class Step(NamedTuple):
    """One value, before and after. Either is None for a row that came or went."""

    name: str
    old: str | None
    new: str | None


class ChangeEntry(NamedTuple):
    kind: str  # added, removed, changed, renamed, or what became of a rule
    name: str
    remark: str = ""
    steps: Sequence[Step] = ()
    messages: Sequence[str] = ()
    to_do: str = ""
    change: Change | None = None


class ComponentChanges(NamedTuple):
    title: str
    entries: Sequence[ChangeEntry] = ()
    steps: Sequence[Step] = ()


def parts_of(diff: ChangeSet) -> list[ComponentChanges]:
    """What a designer should see first comes first."""
    rules = [
        ChangeEntry(
            change, rule, messages=[_without(rule, problem.message) for problem in problems]
        )
        for rule, change, problems in diff.rules
    ]
    parts = [
        ComponentChanges("Rules", rules),
        ComponentChanges(
            "Figures", steps=[_figure(name, *pair) for name, pair in diff.figures.items()]
        ),
        ComponentChanges("Values", steps=_steps(diff.values)),
    ]
    for table, rows in groupby(diff.tables, lambda row: row.table):
        entries = [
            ChangeEntry(r.change, plain(r.name), "", _steps(r.fields, r.change)) for r in rows
        ]
        parts.append(ComponentChanges(plain(f"Table {table}"), entries))
    for _, group in groupby(diff.changes, lambda change: change.component):
        changes = list(group)
        parts.append(
            ComponentChanges(plain(changes[0].piece.component.title), list(map(_entry, changes)))
        )
    return [part for part in parts if part.entries or part.steps]


def headline(diff: ChangeSet) -> str:
    return plain(f"{diff.title}: {'changes' if diff else 'no changes'} since {diff.since}")


def totals(changes: Iterable[Change]) -> str:
    """`Print 3 pieces and 2 sheets. Take out 3 pieces and 2 sheets.`"""
    changes = list(changes)
    swaps = [(min(c.counts), (c.sheets.print, c.sheets.discard)) for c in changes if c.sheets]
    sentences = []
    for side, verb in enumerate(("Print", "Take out")):
        pieces = sum(whole_copies(change)[side] for change in changes)
        sheets = sum(copies * len(names[side]) for copies, names in swaps)
        amounts = [counted(n, noun) for n, noun in ((pieces, "piece"), (sheets, "sheet")) if n]
        sentences.append(f"{verb} {listed(amounts)}." if amounts else "")
    return f"{sentences[0] or 'Nothing to print.'} {sentences[1]}".strip()


def whole_copies(change: Change) -> tuple[int, int]:
    """To print and to take out, leaving aside those that only have sheets swapped."""
    mended = min(change.counts) if change.sheets else 0
    return change.print - mended, change.discard - mended


def sheet_names(names: Sequence[str]) -> str:
    noun = "sheets" if len(names) > 1 else "sheet"
    if any(name.startswith("pages") for name in names):
        return f"the {noun} with {'; '.join(names)}"
    return f"{noun} {listed(names)}"


def title_of(piece: Piece) -> str:
    name, id_ = name_of(piece.row), piece.row.id
    if not name:
        return plain(piece.component.title if id_ == piece.component.id else id_)
    return plain(f"{name} [{id_}]" if len(piece.namesakes) > 1 else name)


def plain(text: str) -> str:
    """On one line, and with nothing that a terminal would act on."""
    line = " ".join(" / ".join(text.strip().splitlines()).split())
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in line)


def _is_control(char: str) -> bool:
    return char < " " or "\x7f" <= char <= "\x9f" or "\ud800" <= char <= "\udfff"


def _entry(change: Change) -> ChangeEntry:
    fields, remark = dict(change.fields), ""
    if change.old and change.change == "renamed" and "name" in fields:
        del fields["name"]
        remark = f"was {title_of(change.old)}"
    steps = _steps(fields, change.change)
    if change.old and change.new and not change.fields:
        remark, steps = "looks different", _reworded(change.old, change.new)
    return ChangeEntry(
        change.change, title_of(change.piece), remark, steps, (), _to_do(change), change
    )


def _reworded(old: Piece, new: Piece) -> list[Step]:
    """No field says what changed, and on a page of a rule book it is hard to spot."""
    found = rewordings(old, new)
    steps = [Step(side, _text(was), _text(now)) for side, was, now in found[:_MOST_REWORDINGS]]
    if more := len(found) - len(steps):
        steps.append(Step("and", None, counted(more, "more text")))
    return steps


def _text(text: str) -> str:
    return shorten(plain(text), _LONGEST_TEXT, placeholder="...") or _NOTHING


def _to_do(change: Change) -> str:
    to_print, to_discard = whole_copies(change)
    before, after = change.counts
    is_bought = change.piece.component.kind == "part"
    tasks = [
        f"get {after - before}" if is_bought and after > before else "",
        f"print {to_print}" if to_print else "",
        f"take out {to_discard}" if to_discard else "",
    ]
    if sheets := change.sheets:
        verb = "reprint" if sheets.print else "take out"
        tasks.insert(0, f"{verb} {sheet_names(sheets.print or sheets.discard)}")
    return ", ".join(filter(None, tasks)) or "no reprint"


def _steps(fields: Fields, kind: str = "changed") -> list[Step]:
    if kind in ("added", "removed"):
        fields = {name: pair for name, pair in fields.items() if name not in ("id", "name")}
    return [
        Step(
            plain(name),
            None if kind == "added" else _value(old),
            None if kind == "removed" else _value(new),
        )
        for name, (old, new) in fields.items()
    ]


def _figure(name: str, old: Value, new: Value) -> Step:
    """Where two figures round alike, more is said, so that the move can be seen."""
    before, after = _value(old), _value(new)
    if before == after:
        before, after = _in_full(old), _in_full(new)
    return Step(plain(name), before, after)


def _value(value: Value) -> str:
    if isinstance(value, Distribution):
        if not value.is_numeric:
            return _in_full(value)
        return f"mean {shown(value.mean)}, from {shown(value.min)} to {shown(value.max)}"
    return plain(shown(value.ids if isinstance(value, Collection) else value)) or _NOTHING


def _in_full(value: Value) -> str:
    if isinstance(value, Distribution):
        return plain(shown({shown(outcome): p for outcome, p in value.chances.items()}))
    try:
        return fraction_of(value) or repr(value)
    except (TypeError, ValueError):
        return _value(value)


def _without(rule: str, message: str) -> str:
    return plain(message.replace(f"{rule}: ", "", 1))
