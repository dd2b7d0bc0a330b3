"""SVG's text, shaped by our own engine and placed as the file says."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise

from punchboard.art.icons import BUILT_IN_VIEW
from punchboard.art.svg import values
from punchboard.art.svg.areas import smooth_lines
from punchboard.art.svg.characters import Character, characters_of
from punchboard.art.svg.fonts import lettering_of, line_height_of, typeface_of
from punchboard.art.svg.parsing import link_of, tag_of
from punchboard.art.svg.shapes import path_of, tight_bounds
from punchboard.art.svg.tree import SHAPES, StyledElement
from punchboard.drawing.glyphs import Run, Word
from punchboard.drawing.paths import Path, between, rectangle
from punchboard.model.colours import BLACK
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.wording import quoted
from punchboard.text.breaks import unbreakable_pieces
from punchboard.text.lines import broken
from punchboard.text.markup import MarkedSpan
from punchboard.text.placing import place

_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
_ALIGNMENTS = {"center": 0.5, "right": 1.0, "end": 1.0}
# How far each line lies below the baseline, and how thick they all are, in ems.
_RULES = {"underline": 0.1, "line-through": -0.28, "overline": -0.9}
_RULE_THICKNESS = 0.05


@dataclass(slots=True)
class Phrase:
    """Characters that are shaped together. Its marks are measured from (x, y)."""

    first: Character
    text: str
    runs: list[Run]
    marks: list[Path]  # underlines, and symbols that are drawn as icons
    width: float
    x: float = 0.0
    y: float = 0.0
    matrix: Matrix = IDENTITY  # what turns or stretches it, once it is at (x, y)

    @property
    def span(self) -> StyledElement:
        return self.first.span

    @property
    def placing(self) -> Matrix:
        return Matrix.move(self.x, self.y).then(self.matrix)

    def outline(self) -> Path:
        return Path.joined([*map(Run.outline, self.runs), *self.marks]).transformed(self.placing)


def phrases_of(text: StyledElement) -> list[Phrase]:
    if text.style.get("writing-mode", "").startswith(("tb", "vertical")):
        text.warn("upright lines of text are not supported; convert this text to paths")
    characters = characters_of(text)
    # Inkscape also writes where each line of flowed text fell, for other programs.
    has_fallen = any(c.y is not None and c.span is not text for c in characters)
    frame = frame_of(text, is_flowed=not has_fallen)
    share = anchor_of(text) if frame and not has_fallen else None
    if characters and not (frame and has_fallen):
        _break_lines(characters, text, frame)
    phrases = [_shaped(alike) for alike in _stretches(characters)]
    _lay_out(phrases, text, 0.0 if frame and has_fallen and not text.has("text-anchor") else share)
    return [each for phrase in phrases for each in _on_its_track(phrase)]


def anchor_of(text: StyledElement) -> float:
    """The share of a line that lies left of its place."""
    if text.tag == "flowRoot" or text.has("shape-inside"):
        share = _ALIGNMENTS.get(text.style.get("text-align", ""), 0.0)
        return share or _ANCHORS.get(text.style.get("text-anchor", ""), 0.0)
    share = _ANCHORS.get(text.style.get("text-anchor", ""), 0.0)
    return 1 - share if text.style.get("direction") == "rtl" else share


def frame_of(text: StyledElement, *, is_flowed: bool = True) -> Box | None:
    """What its lines flow in. With `inline-size` that starts at a baseline, and has no height."""
    region = next((e for e in text.element if tag_of(e) == "flowRegion" and len(e)), None)
    shape = text.referred("shape-inside", *SHAPES) if region is None else text.child(region[0])
    if shape and shape.tag == "use":
        shape = next(shape.candidates(), None)
    if shape and (path := path_of(shape)):
        if is_flowed and shape.tag != "rect" and path.steps != "MLLLZ":
            text.warn("this text flows in the box round its shape, and not in the shape itself")
        path = path.transformed(values.transform(shape.style.get("transform")))
        return tight_bounds(path).grown(-text.length("shape-padding"))
    if (width := text.length("inline-size")) > 0:
        return Box(text.length("x") - width * anchor_of(text), text.length("y"), width, 0)
    return None


def first_baseline(frame: Box, span: StyledElement) -> float:
    """As in Inkscape, which shares one em between a font's ascent and descent."""
    if not frame.height:
        return frame.y
    font = typeface_of(span)
    ascent = font.ascent / (font.ascent + font.descent or 1)
    return frame.y + span.font_size * (ascent + (line_height_of(span) - 1) / 2)


def _break_lines(characters: list[Character], text: StyledElement, frame: Box | None) -> None:
    """Gives a place to the first character of each line."""
    first = characters[0]
    x, y = first.x or 0.0, first.y or 0.0
    if frame:
        x, y = frame.x + frame.width * anchor_of(text), first_baseline(frame, first.span)
        first.x, first.y = x, y
    start, used = 0, 0.0
    for piece in unbreakable_pieces("".join(c.text for c in characters), "en"):
        word = characters[start : start + len(piece)]
        is_new_line = start > 0 and characters[start - 1].text == "\n"
        if frame:
            ink = _width(word[: len(piece.rstrip())])
            is_new_line |= used > 0 and used + ink > frame.width
            used = (0 if is_new_line else used) + _width(word)
        if word[0].y is not None:
            y = word[0].y
        elif is_new_line:
            y += word[0].span.font_size * line_height_of(word[0].span)
            word[0].x, word[0].y = x, y
        start += len(piece)
    if frame and frame.height and y > frame.bottom:
        text.warn("this text runs out of its frame; enlarge the frame")


def _width(characters: list[Character]) -> float:
    return sum(_shaped(alike).width for alike in _stretches(characters))


def _stretches(characters: list[Character]) -> list[list[Character]]:
    stretches: list[list[Character]] = []
    for char in characters:
        last = stretches[-1][-1] if stretches else None
        is_moved = char.is_placed or char.dx or char.dy or char.rotate or (last and last.rotate)
        is_spaced = last and last.text == " " and char.span.length("word-spacing")
        if last and last.span is char.span and not (is_moved or is_spaced):
            stretches[-1].append(char)
        else:
            stretches.append([char])
    return stretches


def _shaped(characters: list[Character]) -> Phrase:
    span = characters[0].span
    reading, size = span.reading, span.font_size
    text = "".join(c.text for c in characters).replace("\n", "")
    if not (text and size):
        return Phrase(characters[0], "", [], [], 0.0)
    lettering = lettering_of(span)
    # Figures are the font's own, as the author saw them, and not the lining ones of our cards.
    lettering = lettering._replace(features=("-lnum", *lettering.features))
    paragraphs = reading.shaper.paragraphs([MarkedSpan(text)], lettering)
    chunks = [chunk for paragraph in paragraphs for chunk in paragraph.chunks]
    if missing := "".join(chunk.missing for chunk in chunks):
        reading.report(
            "warning" if reading.files.is_draft else "error",
            span.place,
            f"no font has {quoted(missing[0])} (U+{ord(missing[0]):04X}); put a font that does in "
            "the game's fonts folder, or convert the text to paths",
        )
    width = size * sum(chunk.width for chunk in chunks)
    width += span.length("word-spacing") * text.endswith(" ")
    # A line one em high, of capitals as high, has its baseline at its foot.
    top = _baseline_drop(span) - size - characters[0].rise
    block = broken(paragraphs, math.inf, size, 1)
    placed = place(block, Box(0, top, width, size), BLACK, 1, "left", "top")
    marks = [
        reading.files.built_in_icon(name).transformed(Matrix.between(BUILT_IN_VIEW, box))
        for name, box in placed.icons
    ]
    decoration = span.style.get("text-decoration", "") + span.style.get("text-decoration-line", "")
    for name, drop in _RULES.items():
        if name in decoration:
            marks.append(rectangle(Box(0, top + size * (1 + drop), width, size * _RULE_THICKNESS)))
    return Phrase(characters[0], text, placed.runs, marks, width)


def _baseline_drop(span: StyledElement) -> float:
    name = span.style.get("alignment-baseline") or span.style.get("dominant-baseline")
    if not name:
        return 0.0
    font = typeface_of(span)
    small_letter = font.shape("x", {}, 0, "en", False).glyphs[0].id
    drops = {
        "middle": font.outline(small_letter).bounds.height / 2,
        "central": (font.ascent - font.descent) / 2,
        "mathematical": font.ascent / 2,
        "hanging": 0.8 * font.ascent,
        **dict.fromkeys(("text-before-edge", "text-top"), font.ascent),
        **dict.fromkeys(("text-after-edge", "text-bottom", "ideographic"), -font.descent),
    }
    return span.font_size * drops.get(name, 0.0)


def _lay_out(phrases: list[Phrase], text: StyledElement, share: float | None) -> None:
    """Each chunk runs on from a given place, and is anchored by `share` or else as it says."""
    chunks: list[list[Phrase]] = []
    x = y = 0.0
    for phrase in phrases:
        first = phrase.first
        starts_track = first.track and not (chunks and chunks[-1][-1].first.track is first.track)
        if first.is_placed or starts_track or not chunks:
            chunks.append([])
        if starts_track:
            x = y = 0.0
        phrase.x = x = (x if first.x is None else first.x) + (first.dx or 0)
        phrase.y = y = (y if first.y is None or first.track else first.y) + (first.dy or 0)
        x += phrase.width
        chunks[-1].append(phrase)
    for chunk in chunks:
        span, left = chunk[0].span, chunk[0].x
        width = chunk[-1].x + chunk[-1].width - left
        wanted = span.length("textLength") or (text.length("textLength") * (len(chunks) == 1))
        shift = (wanted or width) * (anchor_of(span) if share is None else share)
        for phrase in chunk:
            if span.style.get("direction") == "rtl":
                phrase.x = 2 * left + width - phrase.x - phrase.width
            phrase.x -= shift
            if phrase.first.rotate:
                phrase.matrix = Matrix.turn(phrase.first.rotate, (phrase.x, phrase.y))
        if wanted and width:
            _stretch(chunk, left - shift, wanted / width, text)


def _stretch(chunk: list[Phrase], left: float, factor: float, text: StyledElement) -> None:
    """To its `textLength`."""
    if "spacingAndGlyphs" in (each.style.get("lengthAdjust") for each in (chunk[0].span, text)):
        for phrase in chunk:
            phrase.matrix = phrase.matrix.then(Matrix.scale(factor, 1, (left, 0)))
        return
    letters = [_letters(phrase) for phrase in chunk]
    gap = sum(phrase.width for phrase in chunk) * (factor - 1) / max(1, sum(map(len, letters)) - 1)
    before = 0
    for phrase, runs in zip(chunk, letters, strict=True):
        phrase.runs = [run._replace(x=run.x + gap * n) for n, run in enumerate(runs, before)]
        before += len(runs)


def _letters(phrase: Phrase) -> list[Run]:
    """A run for each glyph."""
    letters = []
    for run in phrase.runs:
        glyphs = [glyph for word in run.words for glyph in word.glyphs]
        starts = accumulate((glyph.advance * run.size for glyph in glyphs), initial=run.x)
        letters += [
            run._replace(x=x, words=(Word(run.font, (glyph,), glyph.advance),))
            for glyph, x in zip(glyphs, starts, strict=False)
        ]
    return letters


def _on_its_track(phrase: Phrase) -> Iterator[Phrase]:
    """Glyph by glyph, if it follows a path. Those past the path's ends are not shown."""
    track = phrase.first.track
    if track is None:
        yield phrase
        return
    shape = track.definition(link_of(track.element))
    if not (shape and (path := path_of(shape))):
        track.warn("this text follows a path that is not in the file, so it cannot be drawn")
        return
    lines = smooth_lines(path.transformed(values.transform(shape.style.get("transform"))))
    steps = [step for line in lines for step in pairwise(point for point, _ in groupby(line))]
    if track.style.get("side") == "right":
        steps = [(end, start) for start, end in reversed(steps)]
    track.reading.spend(len(steps) // 10)
    reached = list(accumulate((math.dist(*step) for step in steps), initial=0.0))
    offset = track.length("startOffset", whole=reached[-1])
    for run in _letters(phrase):
        middle = phrase.x + run.x + run.width / 2
        index = bisect_right(reached, offset + middle) - 1
        if 0 <= index < len(steps):
            start, end = steps[index]
            at = between(start, end, (offset + middle - reached[index]) / math.dist(start, end))
            turn = Matrix.turn(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])))
            matrix = Matrix.move(-middle, 0).then(turn).then(Matrix.move(*at))
            letter = run.words[0].glyphs[0].text
            yield replace(phrase, text=letter, runs=[run], marks=[], matrix=matrix)
