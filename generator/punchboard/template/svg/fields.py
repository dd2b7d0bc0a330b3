"""A text that holds `{{ name }}`, as the keys of a `text` element."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from punchboard.art.svg.characters import Character, characters_of
from punchboard.art.svg.document import INKSCAPE
from punchboard.art.svg.fonts import lettering_of, line_height_of, typeface_of
from punchboard.art.svg.paints import GRADIENTS, SERVERS, completed, plain_paint, stops_of
from punchboard.art.svg.text import anchor_of, first_baseline, frame_of, phrases_of
from punchboard.art.svg.tree import StyledElement
from punchboard.model.colours import CLEAR, Colour
from punchboard.model.geometry import Box, Matrix, Point
from punchboard.template.svg.keys import Keys, Measures, scales_of
from punchboard.text.blocks import TextBlock
from punchboard.text.shaping import Lettering

_EXPRESSION = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
# Editors curl quotes as they are typed, and may break a line anywhere.
_STRAIGHT = str.maketrans("“”„‘’\xa0\n\u2028", '"""\'\'   ')
_ALIGNS = {0.0: "left", 0.5: "center", 1.0: "right"}
_CASES = {"uppercase": "upper", "lowercase": "lower"}
_SMALLEST = "6pt"
# In ems: how near the middle of its shape a text must be, to have been put there on purpose.
_CENTRED_ACROSS = 0.15
_CENTRED_DOWN = 0.3
_WIDEST_PADDING = 1.0


def straightened(expression: str) -> str:
    return expression.translate(_STRAIGHT)


def is_plain_words(text: StyledElement) -> bool:
    """Whether it has words, and a `text` element can set them as they were drawn."""
    characters = characters_of(text)
    spans = {character.span for character in characters}
    return (
        any(character.text.isalpha() for character in characters)
        and not any(character.track or character.rotate for character in characters)
        and not any(span.referred(key, *SERVERS) for span in spans for key in ("fill", "stroke"))
        and len(set(map(_look_of, spans))) == 1
    )


class TextField:
    """All its measures are in the text's own coordinates."""

    def __init__(self, text: StyledElement) -> None:
        self._text = text
        self._frame = frame_of(text)
        self._characters = self._in_lines(characters_of(text, as_typed=True))
        self._typed = "".join(character.text for character in self._characters)
        found = [self._characters[each.start()] for each in _EXPRESSION.finditer(self._typed)]
        # The plainest field gives the style, so that markup can say the rest.
        spans = [character.span for character in found or self._characters]
        self._span = min(spans, key=lambda span: lettering_of(span)[1:3], default=text)
        self._size = self._span.font_size

    def keys(self, shapes: Sequence[Box], matrix: Matrix, measures: Measures) -> Keys:
        """`shapes` are those that it may lie on. The last of them is the page."""
        span, scale = self._span, scales_of(matrix)[1]
        lettering = lettering_of(span)
        box, manner = self._layout(shapes)
        keys = {
            "value": self._value(lettering),
            **measures.placed(box, matrix),
            **manner,
            "font": lettering.family,
            "weight": lettering.weight,
            "italic": lettering.italic,
            "tracking": max(-0.2, min(2.0, lettering.tracking)),
            "features": lettering.features,
            "case": _CASES.get(span.style.get("text-transform", "")),
            "size": measures.length(self._size * scale),
            "min_size": _SMALLEST,
            "color": str(self._colour("fill")),
        }
        if (stroke := self._colour("stroke")).alpha:
            # An element's stroke lies behind its letters, so it is the half that shows outside.
            width = measures.length(span.length("stroke-width", 1.0) * scale / 2)
            keys |= {"stroke": str(stroke), "stroke_width": width}
        if any(character.track for character in self._characters):
            self._text.warn("a field cannot follow a path; use `curve` in a YAML template for that")
        return keys

    def _in_lines(self, characters: list[Character]) -> list[Character]:
        """With a break wherever a line starts, unless the editor only wrapped it there."""
        lines: list[Character] = []
        baseline = None
        for character in characters:
            is_lower = character.y is not None and baseline is not None and character.y > baseline
            is_lower |= character.x is not None and (character.dy or 0) > 0
            if is_lower and lines and not self._frame and not lines[-1].text.isspace():
                lines.append(Character("\n", character.span))
            baseline = baseline if character.y is None else character.y
            lines.append(character)
        return lines

    def _value(self, plain: Lettering) -> str:
        texts = [character.text for character in self._characters]
        spans = [character.span for character in self._characters]
        for found in _EXPRESSION.finditer(self._typed):
            start, end = found.span()
            texts[start:end], spans[start:end] = (
                straightened(found[0]),
                [spans[start]] * (end - start),
            )
        stars = {span: _stars(lettering_of(span), plain) for span in set(spans)}
        value = ""
        for mark, alike in groupby(zip(texts, spans, strict=True), lambda each: stars[each[1]]):
            words = "".join(text for text, _ in alike)
            inner = words.strip()
            value += words.replace(inner, mark + inner + mark) if inner else words
        if len(set(map(_look_of, stars))) > 1:
            self._text.warn("a text with a field prints all in one font, size and colour; split it")
        return value.strip()

    def _colour(self, key: str) -> Colour:
        span = self._span
        if gradient := span.referred(key, *GRADIENTS):
            stops = [stop.colour for stop in stops_of(completed(gradient))] or [CLEAR]
            span.warn(f"a field's {key} cannot be a gradient, so it prints in one colour")
            colour = stops[0].mixed(stops[-1], 0.5)
        else:
            paint = plain_paint(span, key)
            colour = CLEAR if paint == "none" else span.colour(paint)
        return colour._replace(alpha=colour.alpha * span.share(f"{key}-opacity"))

    def _layout(self, shapes: Sequence[Box]) -> tuple[Box, Keys]:
        """A box in which the first line stands just where it was drawn."""
        span, size, frame = self._span, self._size, self._frame
        leading, valign = line_height_of(span), "top"
        if frame:
            share, baselines = anchor_of(self._text), [first_baseline(frame, span)]
            left, right = frame.x, frame.right
            bottom = frame.bottom if frame.height else None
            ground = _smallest_under(shapes, (frame.centre[0], baselines[0] - size / 3))
        else:
            phrases = [phrase for phrase in phrases_of(self._text) if phrase.text]
            baselines = sorted({phrase.y for phrase in phrases}) or [0.0]
            drawn = Box.around((x, p.y - size / 3) for p in phrases for x in (p.x, p.x + p.width))
            share, ground = self._alignment(drawn, shapes)
            (left, right), bottom = self._sides(drawn, share, ground), None
            if len(baselines) > 1:
                leading = max(0.5, min(5.0, (baselines[1] - baselines[0]) / size))
        line = TextBlock([], size, leading).extent * size
        top = baselines[0] - (line + size * typeface_of(span).cap_height) / 2
        height = line + baselines[-1] - baselines[0]
        middle = top + height / 2
        is_centred = abs(middle - ground.centre[1]) < _CENTRED_DOWN * size
        if bottom is None and is_centred:
            reach = max(height / 2, min(middle - ground.y, ground.bottom - middle) - size / 8)
            top, bottom, valign = middle - reach, middle + reach, "middle"
        elif bottom is None:
            bottom = ground.bottom - max(0.0, min(top - ground.y, _WIDEST_PADDING * size) / 2)
        is_justified = frame and span.style.get("text-align") == "justify"
        align = "justify" if is_justified else _ALIGNS[share]
        box = Box(left, top, right - left, max(bottom - top, height * 1.001))
        return box, {"align": align, "valign": valign, "line_height": leading}

    def _alignment(self, drawn: Box, shapes: Sequence[Box]) -> tuple[float, Box]:
        """Only Inkscape always says how a text is aligned. The others say where it starts."""
        share, y = anchor_of(self._span), drawn.centre[1]
        is_stated = share or any(
            key.startswith(INKSCAPE) for key in self._text.document.root.attrib
        )
        if not is_stated:
            ground = _smallest_under(shapes, drawn.centre)
            if abs(drawn.centre[0] - ground.centre[0]) < _CENTRED_ACROSS * self._size:
                return 0.5, ground
            before, after = drawn.x - ground.x, ground.right - drawn.right
            if 0 <= after < min(before / 3, 1.5 * _WIDEST_PADDING * self._size):
                return 1.0, ground
        inward = self._size / 4 * (1 - 2 * share)
        return share, _smallest_under(shapes, (drawn.x + drawn.width * share + inward, y))

    def _sides(self, drawn: Box, share: float, ground: Box) -> tuple[float, float]:
        """From its anchor to the far side of its ground, less the room left at the near."""
        anchor = drawn.x + drawn.width * share
        before, after = anchor - ground.x, ground.right - anchor
        if share == 0.5:
            reach = max(min(before, after) - self._size / 4, self._size / 2)
            return anchor - reach, anchor + reach
        near, far = (after, before) if share else (before, after)
        width = max(far - max(0.0, min(near, _WIDEST_PADDING * self._size)), self._size)
        return (anchor - width, anchor) if share else (anchor, anchor + width)


def _look_of(span: StyledElement) -> tuple[object, ...]:
    return span.font_size, span.style.get("fill"), lettering_of(span).family


def _stars(lettering: Lettering, plain: Lettering) -> str:
    return "**" * (lettering.weight > plain.weight) + "*" * (lettering.italic != plain.italic)


def _smallest_under(shapes: Sequence[Box], point: Point) -> Box:
    under = (shape for shape in shapes if shape.contains(Box(*point, 0, 0)))
    return min(under, key=lambda shape: shape.width * shape.height, default=shapes[-1])
