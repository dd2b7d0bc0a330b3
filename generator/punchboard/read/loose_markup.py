"""The markup that other tools take, as a draft reads it: `\\n`, `%n`, `<br>`, `<b>` and `<i>`."""

from __future__ import annotations

import html
import re
from functools import partial

from punchboard.model.game import Row
from punchboard.model.problems import Problems
from punchboard.model.wording import counted
from punchboard.read.cell_kinds import is_path

ONLY_IN_A_DRAFT = (
    "\\n, %n, <br>, <b>, <i> and &amp; are markup only in a draft; for the final print, use real "
    "line breaks, **bold** and *italic*"
)

_BREAK = re.compile(r"(?:(?<! ) +)?(?:\\r)?(?:\\n|(?<!\d)%n|%n(?![a-z])|<br ?/?>) *", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{2,6}|#x[\da-fA-F]{2,5});")
_MAY_BE_MARKUP = re.compile(r"[<&]|[\\%]n")
_STYLES = [
    (re.compile(rf"<({tags})>((?:(?!<\1>).)*?)</\1>", re.IGNORECASE | re.DOTALL), stars)
    for tags, stars in (("i|em", "*"), ("b|strong", "**"))
]
_WORDS_OF_A_LINE = re.compile(r"\S(?:.*\S)?")


def convert_markup(rows: list[Row], problems: Problems) -> None:
    is_told = False
    for row in rows:
        for name, value in row.fields.items():
            if type(value) is str and value.count("\xa0") > 2 and " " not in value:
                # Copied from a web page, and with nowhere to break a line.
                value = row.fields[name] = value.replace("\xa0", " ")
            if type(value) is str and _MAY_BE_MARKUP.search(value):
                row.fields[name] = converted(value)
                if not is_told and row.fields[name] != value:
                    is_told = True
                    problems.note(row.place_of(name), ONLY_IN_A_DRAFT)


def note_markup(rows: list[Row], problems: Problems) -> None:
    """Only a note, since a game may mean these characters, or have its template replace them."""
    places = [
        row.place_of(name)
        for row in rows
        for name, value in row.fields.items()
        if type(value) is str and _MAY_BE_MARKUP.search(value) and converted(value) != value
    ]
    if places:
        others = f" and in {counted(len(places) - 1, 'more cell')}" * (len(places) > 1)
        problems.note(places[0], f"the markup here{others} prints as typed: {ONLY_IN_A_DRAFT}")


def converted(text: str) -> str:
    if is_path(text):  # images\new.png
        return text
    text = _BREAK.sub("\n", text)
    for pattern, stars in _STYLES:
        text = pattern.sub(partial(_starred, stars), text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _starred(stars: str, match: re.Match[str]) -> str:
    # Stars hug their words, and do not pair across lines.
    return _WORDS_OF_A_LINE.sub(rf"{stars}\g<0>{stars}", match[2])
