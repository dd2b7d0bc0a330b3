"""A diff as text: for the terminal, and as Markdown patch notes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from punchboard.changes.change_set import ChangeSet
from punchboard.changes.phrases import Step, headline, parts_of, totals

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#]|^[-+]|(?<=^\d)[.)](?= )")


def terminal_lines(diff: ChangeSet, styled: Callable[[str], str] = str) -> Iterator[str]:
    """`styled` is given each word such as `added`, to colour it."""
    yield headline(diff) if diff else f"{headline(diff)}."
    for part in parts_of(diff):
        yield from ("", part.title)
        yield from (f"  {_step(step, '->')}" for step in part.steps)
        for entry in part.entries:
            remark = f", {entry.remark}" if entry.remark else ""
            to_do = f"  ({entry.to_do})" if entry.to_do else ""
            yield f"  {styled(entry.kind)}  {entry.name}{remark}{to_do}"
            yield from (f"      {_step(step, '->')}" for step in entry.steps)
            yield from (f"      {message}" for message in entry.messages)
    if diff:
        yield from ("", totals(diff.changes))


def patch_notes(diff: ChangeSet) -> str:
    lines = [f"# {_escaped(headline(diff))}"]
    for part in parts_of(diff):
        lines += ["", f"## {_escaped(part.title)}", ""]
        lines += [f"- {_escaped(_step(step, '→'))}" for step in part.steps]
        for entry in part.entries:
            remark = f", {_escaped(entry.remark)}" if entry.remark else ""
            to_do = f" ({_escaped(entry.to_do)})" if entry.to_do else ""
            lines.append(f"- {entry.kind.capitalize()}: **{_escaped(entry.name)}**{remark}{to_do}")
            details = [*(_step(step, "→") for step in entry.steps), *entry.messages]
            lines += [f"  - {_escaped(detail)}" for detail in details]
    return "\n".join([*lines, "", totals(diff.changes), ""])


def _step(step: Step, arrow: str) -> str:
    return f"{step.name}: " + f" {arrow} ".join(text for text in step[1:] if text is not None)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
