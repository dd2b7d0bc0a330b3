"""JSON to located nodes. Numbers keep their spelling."""

from __future__ import annotations

import json
import re
from fractions import Fraction

from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.model.source import Node
from punchboard.model.values import numeral
from punchboard.model.wording import quoted
from punchboard.read.encoding import tidy, without_fence
from punchboard.read.tables.reading import Reading
from punchboard.read.tally import too_deep, too_many_values

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
_TRAILING_COMMA = re.compile(r",\s*[]}]")
_EXPONENT = re.compile(r"-?[\d.]{1,30}[eE][+-]?\d{1,2}")
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


def parse_json(text: str, file: str, reading: Reading) -> Node:
    if _seems_too_full(text) and _seems_too_full(_STRING.sub("", text)):
        raise too_many_values(Place(file))
    text = without_fence(text)
    _require_valid(text, file)
    top: list[Node] = []
    # Each open list or object, with what it has so far: for an object, keys and values in turn.
    open_: list[tuple[Place, list[Node]]] = [(Place(file), top)]
    line, line_start = 1, 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        place = Place(file, line, match.start() - line_start + 1)
        if token == "\n":
            line, line_start = line + 1, match.end()
        elif token in "[{":
            if len(open_) > limits.NESTING:
                raise too_deep(place)
            open_.append((place, []))
        elif token in "]}":
            start, children = open_.pop()
            content = children if token == "]" else _entries(children, reading)
            open_[-1][1].append(Node(content, start))
        else:
            open_[-1][1].append(Node(_scalar(token), place))
    return top[0] if top else Node("", Place(file))


def _require_valid(text: str, file: str) -> None:
    try:
        json.loads(text if text.strip() else "[]", parse_int=str, parse_float=str)
    except RecursionError:
        raise too_deep(Place(file)) from None
    except json.JSONDecodeError as error:
        rest, at = text[error.pos :], error.pos
        # Python points at a trailing comma's bracket before 3.13, and at the comma since.
        if comma := _TRAILING_COMMA.match(text, len(text[: at + 1].rstrip("]} \t\r\n")) - 1):
            advice, at = "remove the comma after the last item", comma.start()
        elif rest.startswith(("//", "/*", "#")):
            advice = "it has no comments, so remove this one"
        elif error.msg == "Extra data":
            advice = "put all the rows in one list, between [ and ] and with commas between them"
        else:
            advice = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        place = Place(file, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
        raise Fault(f"this is not valid JSON: {advice}", place) from None


def _scalar(token: str) -> str:
    if token.startswith('"'):
        return tidy(_HALF_A_CHARACTER.sub("\ufffd", json.loads(token)))
    if _EXPONENT.fullmatch(token):
        return numeral(token, Fraction(token))
    return "" if token == "null" else token


def _entries(children: list[Node], reading: Reading) -> dict[str, Node]:
    entries: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        name, value.key_place = str(key.content), key.place
        if name in entries:
            first = entries[name].place.line
            reading.slip(
                key.place, f"{quoted(name)} is given twice, here and on line {first}; remove one"
            )
        entries[name] = value
    return entries


def _seems_too_full(text: str) -> bool:
    """One of these marks stands before each value and each key."""
    return sum(map(text.count, ",:[{")) > limits.VALUES_IN_A_FILE
