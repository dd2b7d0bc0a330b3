"""What a text tells a trial drawing of its face, and what it learns from one."""

from __future__ import annotations

from typing import NamedTuple

from punchboard.expressions.scope import REMINDED
from punchboard.layout.element import Job


class FittedSize(NamedTuple):
    element: str
    size: float


class Reminded(NamedTuple):
    text: str  # tells it from the face's other texts
    reminder: str


class Reminders:
    """Decides which reminders one text prints."""

    __slots__ = ("_dropped", "_job", "printed")

    def __init__(self, job: Job) -> None:
        self._job = job
        self._dropped: list[str] = []
        self.printed: list[str] = []

    def takes(self, reminder: str) -> bool:
        firsts = self._job.scope.find(REMINDED)
        is_anothers = isinstance(firsts, dict) and firsts.get(reminder, self._text) != self._text
        if is_anothers or not self._job["reminders"] or reminder in (*self.printed, *self._dropped):
            return False
        self.printed.append(reminder)
        return True

    def drop_last(self) -> bool:
        """For another try at setting the text. False if there is none left to drop."""
        last, self.printed = self.printed[-1:], []
        self._dropped += last
        return bool(last)

    def tell(self) -> None:
        for reminder in self.printed:
            self._job.world.observe(Reminded(self._text, reminder))

    @property
    def _text(self) -> str:
        return f"{self._job.element.source.id} {self._job['value']}"
