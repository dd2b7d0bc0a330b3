"""Slips that YAML notices only some lines after they were made, or not at all."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

import yaml

from punchboard.model.problems import Fault, Place

FOREIGN_COMMENT = re.compile(r"\s*(//|/\*|<!--|;|--(?= )|REM(?= )|\"\"\"|''')")
NO_COMMENT = "{} starts no comment in YAML; comments start with #"
NOT_CLOSED = "this quotation mark is not closed on its line, so it takes in the keys below it"

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_KEY = re.compile(r"( *(?:- +)*)[\w\"'][\w\"' -]{0,40}:(?: |$)")
_COMMENT_AFTER_VALUE = re.compile(r"[\"'\]}],?\s+(//|/\*)")


def earlier_slip(error: yaml.YAMLError, text: str, file: str) -> Fault | None:
    """The cause of the error, if that is an open quotation mark or another language's comment."""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return None
    lines = text.split("\n")
    in_text: set[int] = set()
    with suppress(yaml.YAMLError):
        for event in iter(_Loader(text).get_event, None):
            if getattr(event, "style", None):
                start, end = event.start_mark, event.end_mark
                if event.style in "\"'" and swallows_keys(lines, start, end):
                    return Fault(NOT_CLOSED, Place(file, start.line + 1, start.column + 1))
                in_text.update(range(start.line + 1, end.line))
    for number, line in enumerate(lines[: mark.line + 1]):
        comment = FOREIGN_COMMENT.match(line) if number not in in_text else None
        if comment := comment or (number == mark.line and _COMMENT_AFTER_VALUE.search(line)):
            return Fault(
                NO_COMMENT.format(comment[1]), Place(file, number + 1, comment.start(1) + 1)
            )
    return None


def swallows_keys(lines: list[str], start: Any, end: Any) -> bool:
    """Whether quoted text runs on over a key that is indented no further than its own."""
    if end.line == start.line or not (own := _KEY.match(lines[start.line])):
        return False
    keys = map(_KEY.match, lines[start.line + 1 : end.line + 1])
    return any(key and len(key[1]) <= len(own[1]) for key in keys)
