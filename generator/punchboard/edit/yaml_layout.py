"""Where the entries of a YAML file lie in its text, and the splices that change them."""

from __future__ import annotations

import re
from typing import NamedTuple

from punchboard.edit.text_file import NEWLINE, Replacement, TextFile
from punchboard.edit.yaml_writing import INDENT, Spelling, indented
from punchboard.model.source import Node

Step = str | int  # a key, or an index counted from 0

_BLANKS = re.compile(r"(?:\s|#[^\r\n]*)*")
_PROPERTIES = re.compile(r"[ \t]*(?:[&!][^\s,\]}]*\s*)*")  # anchors and tags
_BLANKS_AND_PROPERTIES = re.compile(r"(?:\s|#[^\r\n]*|[&!]\S*)*")
_PROPERTIES_ON_THIS_LINE = re.compile(r"(?:[ \t]+[&!]\S*)*")
_KEY = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')\s*:|.*?:(?=[\s,}]|$)""")
_BLOCK_SCALAR_HEADER = re.compile(r"[|>][-+\d]*")
_SPACES = re.compile(r"[ \t]*")
_WHITESPACE = re.compile(r"\s*")
_END_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(#[^\r\n]*)?(?=[\r\n]|\Z)")


class Entry(NamedTuple):
    """An item of a list, or a key with its value."""

    node: Node
    start: int  # of its key or its dash
    lead_end: int  # just after its colon or its dash
    end: int
    is_in_flow: bool  # whether it stands between brackets
    is_keyed: bool


class Lifted(NamedTuple):
    """An entry's text with its comments, as it would stand at the left margin."""

    text: str
    is_in_flow: bool


class YamlLayout:
    def __init__(self, file: TextFile) -> None:
        self._file, self._text = file, file.text

    def root(self, node: Node) -> Entry:
        start, end = map(self._file.offset, node.span)
        return Entry(node, start, start, end, is_in_flow=False, is_keyed=False)

    def entries(self, parent: Entry) -> dict[Step, Entry]:
        """Those typed in it, which leaves out what an alias or a merge brings in."""
        node, offset, is_flow = parent.node, self._file.offset, self.is_flow(parent)
        found: dict[Step, Entry] = {}
        if isinstance(node.content, dict):
            for key, child in node.content.items():
                if child.key_place and child.key_place >= node.place:
                    start, end = offset(child.key_place), offset(child.span.end)
                    lead_end = self._past(_KEY, start)
                    found[key] = Entry(child, start, lead_end, end, is_flow, is_keyed=True)
            return dict(sorted(found.items(), key=lambda pair: pair[1].start))
        end = offset(node.place)
        for index, child in enumerate(node.content if isinstance(node.content, list) else ()):
            if child.place > node.place:
                start = offset(child.place) if is_flow else self._past(_BLANKS_AND_PROPERTIES, end)
                end = offset(child.span.end)
                lead_end = start if is_flow else start + 1
                found[index] = Entry(child, start, lead_end, end, is_flow, is_keyed=False)
        return found

    def typed(self, entry: Entry) -> str:
        """Its value's text, without an anchor or a tag."""
        return self._text[self._value_start(entry) : entry.end]

    def is_flow(self, entry: Entry) -> bool:
        return entry.is_in_flow or self._text.startswith(("[", "{"), self._value_start(entry))

    def lifted(self, entry: Entry) -> Lifted:
        start, end = entry.start, entry.end
        if not entry.is_in_flow:
            start, end = self._top(entry), self._line_end(entry)
        margin = rf"(?:{NEWLINE.pattern}) {{0,{self._column(entry.start)}}}"
        return Lifted(re.sub(margin, "\n", self._text[start:end]), entry.is_in_flow)

    def replace(self, entry: Entry, spelling: Spelling) -> list[Replacement]:
        """A comment on the line of its key or its dash stays there."""
        head, body = spelling if entry.is_keyed else spelling.compact()
        if entry.node.end is None:  # The file is empty, or has only comments.
            end = len(self._text)
            lines = "\n" * bool(self._column(end)) + f"{head}\n" + f"{body}\n" * bool(body)
            return [Replacement(end, end, self._new_lines(lines, end, 0))]
        start, head_end = self._head(entry)
        if not head:
            start = len(self._text[:start].rstrip(" \t"))
        elif start == entry.lead_end > entry.start:
            head = f" {head}"
        indent = self._column(entry.start) + INDENT * (entry.lead_end > entry.start)
        below = self._new_lines(f"\n{body}", start, indent) if body else ""
        old_body = self._file.line_end(head_end), self._line_end(entry)
        return [Replacement(start, head_end, head), Replacement(*old_body, below)]

    def insert(self, parent: Entry, index: int, text: str) -> list[Replacement]:
        """`text` is a whole entry, and goes before the one at `index` or after the last."""
        siblings = list(self.entries(parent).values())
        is_last = index == len(siblings)
        siblings = siblings or [self._merge_in(parent)]
        if parent.is_in_flow and not self.typed(parent).startswith(("[", "{")):
            # In a list, one `key: value` needs no braces, but two do.
            pair = self.typed(parent)
            both = f"{{{pair}, {text}}}" if is_last else f"{{{text}, {pair}}}"
            return [Replacement(parent.start, parent.end, both)]
        near = siblings[-1 if is_last else index]
        if near.is_in_flow and not self._is_alone_on_its_lines(near):
            at = near.end if is_last else near.start
            return [Replacement(at, at, f", {text}" if is_last else f"{text}, ")]
        commas = []
        if near.is_in_flow:
            if is_last and self._comma_after(near) is None:
                commas = [Replacement(near.end, near.end, ",")]
            else:
                text += ","
        is_spaced = len(siblings) > 1 and all(map(self._has_gap_above, siblings[1:]))
        gap, indent = "\n" * (1 + is_spaced), self._column(near.start)
        if is_last:
            at = self._line_end(near)
            return [*commas, Replacement(at, at, self._new_lines(gap + text, at, indent))]
        at = self._top(near)
        return [Replacement(at, at, self._new_lines(text + gap, at, indent) + " " * indent)]

    def remove(self, siblings: list[Entry], index: int, *, is_moving: bool) -> list[Replacement]:
        """The comments above it may head a whole section, so they stay unless it is moving."""
        entry = siblings[index]
        if self._is_alone_on_its_lines(entry):
            top = self._top(entry) if is_moving and not entry.is_in_flow else entry.start
            if index and self._has_gap_above(entry) and top == self._top(entry):
                is_last = index == len(siblings) - 1
                if is_last or self._has_gap_above(siblings[index + 1]):
                    top = self._line_above(top)
            return [self._file.without_lines(top, entry.end)]
        if not entry.is_in_flow:  # It shares its line with a dash, which the next entry takes.
            return [Replacement(entry.start, self._past(_WHITESPACE, self._line_end(entry)))]
        comma = self._comma_after(entry)
        if comma is not None:
            after = self._past(_SPACES, comma + 1)
            return [Replacement(entry.start, entry.end), Replacement(comma, after)]
        comma = self._comma_after(siblings[index - 1])
        if comma is None or self._text[comma + 1 : entry.start].strip():
            return [Replacement(entry.start, entry.end)]
        return [Replacement(comma, entry.end)]

    def _merge_in(self, mapping: Entry) -> Entry:
        """The `<<` entry of a mapping that has no other."""
        is_flow = self.is_flow(mapping)
        start, end = self._value_start(mapping) + is_flow, mapping.end - is_flow
        return Entry(mapping.node, start, start, end, is_flow, is_keyed=True)

    def _head(self, entry: Entry) -> tuple[int, int]:
        """The part of its value that is not on lines of its own below."""
        start = self._value_start(entry)
        if header := _BLOCK_SCALAR_HEADER.match(self._text, start, entry.end):
            return header.span()
        is_block = not isinstance(entry.node.content, str) and not self.is_flow(entry)
        if is_block and NEWLINE.search(self._text, entry.lead_end, start):
            start = self._past(_PROPERTIES_ON_THIS_LINE, entry.lead_end)
            return start, start
        return start, entry.end

    def _value_start(self, entry: Entry) -> int:
        is_scalar = isinstance(entry.node.content, str)  # A bare colour looks like a comment.
        skipped = _PROPERTIES if is_scalar else _BLANKS_AND_PROPERTIES
        return min(self._past(skipped, self._file.offset(entry.node.place)), entry.end)

    def _top(self, entry: Entry) -> int:
        """The start of the comments right above it. Those that open the file are not its own."""
        top, margin = entry.start, " " * self._column(entry.start)
        while self._starts_its_line(top) and self._file.line_start(top):
            above = self._line_above(top)
            if not self._text.startswith(f"{margin}#", above):
                return top
            top = above + len(margin)
        return entry.start

    def _has_gap_above(self, entry: Entry) -> bool:
        top = self._top(entry)
        return not self._text[self._line_above(top) : top].strip()

    def _line_above(self, offset: int) -> int:
        start = self._file.line_start(offset)
        ending = 2 if self._text.endswith("\r\n", 0, start) else 1
        return self._file.line_start(max(0, start - ending))

    def _line_end(self, entry: Entry) -> int:
        return self._file.line_end(entry.end)

    def _is_alone_on_its_lines(self, entry: Entry) -> bool:
        is_last_on_line = bool(_END_OF_LINE.match(self._text, entry.end))
        return is_last_on_line and self._starts_its_line(entry.start)

    def _starts_its_line(self, offset: int) -> bool:
        return not self._text[self._file.line_start(offset) : offset].strip()

    def _comma_after(self, entry: Entry) -> int | None:
        after = self._past(_BLANKS, entry.end)
        return after if self._text.startswith(",", after) else None

    def _column(self, offset: int) -> int:
        return offset - self._file.line_start(offset)

    def _new_lines(self, text: str, offset: int, indent: int) -> str:
        return NEWLINE.sub(self._file.newline(offset), indented(text, indent))

    def _past(self, pattern: re.Pattern[str], offset: int) -> int:
        found = pattern.match(self._text, offset)
        return found.end() if found else offset
