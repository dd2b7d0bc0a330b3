"""YAML to located nodes. Every scalar stays the text that was typed."""

from __future__ import annotations

import re
from collections import Counter
from itertools import islice
from typing import Any

import yaml

from punchboard.model import limits
from punchboard.model.problems import Fault, Place, Problems, located
from punchboard.model.source import Node
from punchboard.model.wording import quoted
from punchboard.read.encoding import without_fence
from punchboard.read.tally import too_deep, too_many_values, too_much_text
from punchboard.read.yaml_hints import explain, in_quotes
from punchboard.read.yaml_slips import (
    FOREIGN_COMMENT,
    NO_COMMENT,
    NOT_CLOSED,
    earlier_slip,
    swallows_keys,
)

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HEX_COLOUR = re.compile(r"[ \t]+(#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8}))\s*(#.*)?$")
_HASH_IN_TEXT = re.compile(r"[ \t]+#[^\s#]")
_IN_BRACES = re.compile(r"\{\{.*\}\}|\{[^:{}]+\}", re.DOTALL)
_KEY_AND_COLON = re.compile(r"""("(\\.|[^"\\])*"|'(''|[^'])*'|[^,{}\[\]"'][^,{}\[\]:]*+) *:""")
_NOTHING = ("", "~", "null")
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)
_STARTS = (yaml.SequenceStartEvent, yaml.MappingStartEvent)
_EVENTS_AT_ONCE = 1000


def nodes_of(text: str, file: str, problems: Problems, draft: bool) -> Node:
    text = without_fence(text)
    try:
        _require_few_values(text, file)
        return _Composer(text, file, problems, draft).document()
    except yaml.YAMLError as error:
        raise earlier_slip(error, text, file) or explain(error, text, file) from None


def _require_few_values(text: str, file: str) -> None:
    """A huge file is counted first: its nodes would fill the memory before they met the limit."""
    # No mark brings in more than a mapping, a key and a value.
    if 3 * sum(map(text.count, ",:-?[{")) <= limits.VALUES_IN_A_FILE:
        return
    events = iter(_Loader(text).get_event, None)
    kinds: Counter[type] = Counter()
    while some := list(islice(events, _EVENTS_AT_ONCE)):
        kinds.update(map(type, some))
        starts, ends = (sum(kinds[kind] for kind in pair) for pair in (_STARTS, _ENDS))
        if starts - ends > limits.NESTING + 1:
            return  # The composer will say where.
        if starts + kinds[yaml.ScalarEvent] + kinds[yaml.AliasEvent] > limits.VALUES_IN_A_FILE:
            mark = some[-1].start_mark
            raise too_many_values(Place(file, mark.line + 1, mark.column + 1))


class _Composer:
    def __init__(self, text: str, file: str, problems: Problems, draft: bool) -> None:
        # YAML counts these as line breaks too, and so must we to find its lines.
        self._lines = re.sub("[\x85\u2028\u2029]", "\n", text).split("\n")
        self._file = file
        self._draft = draft
        self._problems = problems
        self._next: Any = _Loader(text).get_event
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}  # values, characters, height
        self._unused_anchors: dict[str, Place] = {}
        self._doubts: list[tuple[Place, str]] = []  # told only if no error comes to tell them
        self._values = self._characters = 0
        self._deepest = 0

    def document(self) -> Node:
        documents = []
        while type(event := self._next()) is not yaml.StreamEndEvent:
            if type(event) is yaml.DocumentStartEvent:
                documents.append(self._node(self._next(), 0))
        for place, message in self._doubts:
            self._problems.warning(place, message)
        for name, place in self._unused_anchors.items():
            line = self._lines[place.line - 1]
            self._problems.error(place, f"YAML drops '&{name}' from text; {in_quotes(line)}")
        first, *others = [node for node in documents if not node.is_empty] or [
            Node("", Place(self._file))
        ]
        if others:
            raise Fault(
                "a line of --- above this starts a second document; remove it", others[0].place
            )
        return first

    def _node(self, event: Any, depth: int) -> Node:
        place = self._place(event.start_mark)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, place, depth)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            line = self._lines[place.line - 1]
            self._problems.error(
                place, f"YAML drops a word that starts with '!'; {in_quotes(line)}"
            )
        values, characters, deepest_before = self._values, self._characters, self._deepest
        self._deepest = depth
        self._count(1, depth, place)
        if kind is yaml.ScalarEvent:
            node = self._scalar(event, place)
            self._characters += len(event.value)
        elif kind is yaml.SequenceStartEvent:
            items, end = self._children(depth + 1)
            node = Node(items, place, end=end)
        else:
            node = self._mapping(event, place, depth + 1)
        if event.anchor:
            values, characters = self._values - values, self._characters - characters
            self._anchors[event.anchor] = node, values, characters, self._deepest - depth
            if kind is yaml.ScalarEvent and not event.style:
                self._unused_anchors[event.anchor] = place
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _place(self, mark: Any) -> Place:
        return Place(self._file, mark.line + 1, mark.column + 1)

    def _children(self, depth: int) -> tuple[list[Node], Place]:
        """What a collection holds, and where it ends."""
        children = []
        while type(event := self._next()) not in _ENDS:
            children.append(self._node(event, depth))
        # With no bracket, the parser's mark is at the next token, past comments and empty lines.
        has_bracket = event.end_mark.index > event.start_mark.index
        return children, self._place(event.end_mark) if has_bracket else children[-1].span.end

    def _count(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        if self._values > limits.VALUES_IN_A_FILE:
            raise too_many_values(place)
        if depth > limits.NESTING:
            raise too_deep(place)

    def _alias(self, event: Any, place: Place, depth: int) -> Node:
        name = event.anchor
        if name not in self._anchors:
            line = self._lines[place.line - 1]
            raise Fault(f"YAML reads a leading '*' as a reference; {in_quotes(line)}", place)
        node, values, characters, height = self._anchors[name]
        self._characters += characters
        if self._characters > limits.CHARACTERS_IN_A_FILE:
            raise too_much_text(place)
        self._unused_anchors.pop(name, None)
        self._deepest = max(self._deepest, depth + height)
        self._count(values, depth + height, place)
        return Node(node.content, place, end=self._place(event.end_mark))

    def _scalar(self, event: Any, place: Place) -> Node:
        text, end = event.value, event.end_mark
        if event.style in ("|", ">"):
            return Node(text.removesuffix("\n"), place, end=self._end_of_block_scalar(end))
        if event.style:
            if swallows_keys(self._lines, event.start_mark, end):
                self._doubts.append((place, NOT_CLOSED))
            return Node(text, place, end=self._place(end))
        if "//" in text or "/*" in text:
            self._warn_of_comments(event.start_mark.line, end.line)
        line = self._lines[end.line] if end.line < len(self._lines) else ""
        if end.column < len(line) and line[end.column] in " \t":
            if not text and (colour := _HEX_COLOUR.match(line, end.column)):
                return Node(
                    colour[1], place, end=Place(self._file, end.line + 1, colour.end(1) + 1)
                )
            if _HASH_IN_TEXT.match(line, end.column):
                rest = line[end.column :]
                self._problems.warning(
                    place,
                    f"YAML drops {quoted(rest)} as a comment; if it is one, put a space after "
                    f"the #, and if not, {in_quotes(line)}",
                )
        return Node("" if text in _NOTHING else text, place, end=self._place(end))

    def _warn_of_comments(self, first: int, last: int) -> None:
        """YAML takes them for a key, or for more of the text above them."""
        for number, line in enumerate(self._lines[first : last + 1], first + 1):
            if comment := FOREIGN_COMMENT.match(line):
                place = Place(self._file, number, comment.start(1) + 1)
                self._doubts.append((place, NO_COMMENT.format(comment[1])))

    def _end_of_block_scalar(self, mark: Any) -> Place:
        """The parser's mark is past the empty lines that follow it."""
        number = min(mark.line, len(self._lines) - 1)
        line = self._lines[number][: mark.column if number == mark.line else None]
        while not line.strip(" "):
            number -= 1
            line = self._lines[number]
        return Place(self._file, number + 1, len(line) + 1)

    def _mapping(self, event: Any, place: Place, depth: int) -> Node:
        children, end = self._children(depth)
        if event.flow_style and _IN_BRACES.fullmatch(typed := self._between(place, end)):
            return Node(typed, place, end=end)
        entries: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            name = key.content
            if not isinstance(name, str):
                line = self._lines[key.place.line - 1]
                raise Fault(f"a key must be plain text; {in_quotes(line)}", key.place)
            if name.startswith("\xa0"):
                raise Fault(
                    "this line is indented with no-break spaces; use ordinary spaces", key.place
                )
            value.key_place = key.place
            if name == "<<" and self._lines[key.place.line - 1][key.place.column - 1] == "<":
                with located(value.place):
                    for base in value.content if isinstance(value.content, list) else [value]:
                        inherited = {**base.entries("what '<<' merges"), **inherited}
            elif name in entries:
                first = entries[name].key_place or place
                message = (
                    f"{quoted(name)} is given twice, here and on line {first.line}; remove one"
                )
                if first == place and self._lines[place.line - 1].lstrip().startswith("- "):
                    message += ", or put '- ' before it if it starts a new item"
                self._problems.add("warning" if self._draft else "error", key.place, message)
                entries[name] = value
            elif event.flow_style and value.is_empty and self._lacks_colon(key):
                message = f"{quoted(name)} has no value; inside braces, quote text that has a comma"
                self._problems.error(key.place, message)
            else:
                entries[name] = value
        return Node({**inherited, **entries} if inherited else entries, place, end=end)

    def _lacks_colon(self, key: Node) -> bool:
        return not _KEY_AND_COLON.match(self._lines[key.place.line - 1], key.place.column - 1)

    def _between(self, start: Place, end: Place) -> str:
        lines = self._lines[start.line - 1 : end.line]
        if len(lines) == 1:
            return lines[0][start.column - 1 : end.column - 1]
        return " ".join([lines[0][start.column - 1 :], *lines[1:-1], lines[-1][: end.column - 1]])
