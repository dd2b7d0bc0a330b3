"""What Markdown's parser leaves out of a document without a word."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from markdown_it.token import Token

from punchboard.model.wording import counted, quoted

_BETWEEN_CELLS = re.compile(r"(?<!\\)\|")
_BEFORE_THE_CELLS = re.compile(r"[\s>]*\|?")


def losses(
    tokens: Sequence[Token], found: Mapping[str, Any], text: str
) -> Iterator[tuple[int, str]]:
    """Each with its line, from 0. `found` is the environment that the parser filled in."""
    lines = re.split(r"\r\n?|\n", text)
    yield from _further_cells(tokens, lines)
    used = set(_labels(tokens))
    unused = [link for label, link in found.get("references", {}).items() if label not in used]
    for link in (*unused, *found.get("duplicate_refs", ())):
        line = link["map"][0]
        message = f"{quoted(lines[line])} only defines a link, so it would not print"
        yield line, f"{message}; if it is text, type \\ before its first bracket"


def _labels(tokens: Sequence[Token]) -> Iterator[str]:
    for token in tokens:
        yield token.meta.get("label", "")
        yield from _labels(token.children or ())


def _further_cells(tokens: Sequence[Token], lines: list[str]) -> Iterator[tuple[int, str]]:
    columns = 0
    for token in tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and token.map and columns:
            line = token.map[0]
            cells = _BETWEEN_CELLS.split(_BEFORE_THE_CELLS.sub("", lines[line], count=1))
            if lost := " ".join(cells[columns:]).strip():
                message = f"the table has {counted(columns, 'column')}, so {quoted(lost)} has none"
                yield line, f"{message}; add a heading for it, or type \\| for a plain bar"
