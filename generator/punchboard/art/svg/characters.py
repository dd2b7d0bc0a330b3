"""A text's characters, each with the span that styles it and any position that it is given."""

from __future__ import annotations

from dataclasses import dataclass

from punchboard.art.svg import values
from punchboard.art.svg.parsing import tag_of
from punchboard.art.svg.tree import StyledElement

_SPANS = ("tspan", "a", "textPath", "flowPara", "flowSpan", "flowDiv")
_LINE_ROLE = "{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}role"
_KEEPS_BREAKS = ("pre", "pre-wrap", "pre-line", "break-spaces")
_KEEPS_SPACES = ("pre", "pre-wrap", "break-spaces", "preserve-spaces")
_CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}
_SHIFTS = {"super": 0.4, "sub": -0.2, "baseline": 0.0}  # in ems


@dataclass(slots=True)
class Character:
    text: str
    span: StyledElement
    rise: float = 0.0
    track: StyledElement | None = None  # the `textPath` that it follows
    x: float | None = None
    y: float | None = None
    dx: float | None = None
    dy: float | None = None
    rotate: float | None = None

    @property
    def is_placed(self) -> bool:
        return self.x is not None or self.y is not None


def characters_of(text: StyledElement, *, as_typed: bool = False) -> list[Character]:
    """`as_typed` leaves out any change of case."""
    found: list[Character] = []

    def add(words: str | None, like: Character) -> None:
        style = like.span.style
        keeping = style.get("white-space", "")
        recase = None if as_typed else _CASES.get(style.get("text-transform", ""))
        text.reading.spend(len(words or ""))
        for char in recase(words or "") if recase else words or "":
            if char in "\t\r" or (char == "\n" and keeping not in _KEEPS_BREAKS):
                char = " "
            if char != " " or keeping in _KEEPS_SPACES or (found and found[-1].text not in " \n"):
                found.append(Character(char, like.span, like.rise, like.track))

    def gather(like: Character) -> None:
        span, start = like.span, len(found)
        add(span.element.text if span.tag != "flowRoot" else "", like)
        lines = 0
        for element in span.element:
            if tag_of(element) in _SPANS and (child := span.child(element)).is_displayed:
                # Inkscape goes by a line's role, and need not say where the line lies.
                is_line = element.get(_LINE_ROLE) == "line" and not child.has("y")
                if child.tag == "flowPara" or is_line:
                    found.extend([Character("\n", child)] * bool(lines or len(found) > start))
                    lines += 1
                track = child if child.tag == "textPath" else like.track
                gather(Character("", child, like.rise + _rise(child, span), track))
            add(element.tail if span.tag != "flowRoot" else "", like)
        _position(found[start:], span)

    gather(Character("", text))
    if found and found[-1].text == " " and text.style.get("white-space") not in _KEEPS_SPACES:
        found.pop()
    return found


def _rise(span: StyledElement, outer: StyledElement) -> float:
    shift = span.style.get("baseline-shift", "baseline")
    if shift in _SHIFTS:
        return _SHIFTS[shift] * outer.font_size
    return span.length("baseline-shift", whole=span.font_size)


def _position(characters: list[Character], span: StyledElement) -> None:
    """Inner spans have had their say already, and win."""
    turns = values.numbers(span.style.get("rotate", ""))
    lists = {key: span.lengths(key) for key in ("x", "y", "dx", "dy")}
    lists["rotate"] = turns + turns[-1:] * len(characters)
    for key, numbers in lists.items():
        for character, number in zip(characters, numbers, strict=False):
            if getattr(character, key) is None:
                setattr(character, key, number)
