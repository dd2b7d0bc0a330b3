"""The `hidden` check: text, icons and spaces that a player could not see in full."""

from __future__ import annotations

from collections.abc import Iterator

from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import Flaw
from punchboard.lint.hidden.contents import FaceReader
from punchboard.lint.hidden.icons import HiddenIcons
from punchboard.lint.hidden.text import HiddenText


class Hidden:
    def __init__(self, survey: Survey) -> None:
        self._contents = FaceReader()
        self._text = HiddenText(survey)
        self._icons = HiddenIcons(survey)

    def __call__(self, face: Face) -> Iterator[Flaw]:
        icons, shared_cells = self._contents.of(face.drawing)
        yield from self._text(face)
        yield from self._icons(face, icons)
        yield from shared_cells
