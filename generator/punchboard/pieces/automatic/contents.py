"""What a whole column holds, judged by its cells."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from punchboard.model.game import Table
from punchboard.model.values import is_empty, shown
from punchboard.read.cell_kinds import has_words, is_for_a_program, is_sentence
from punchboard.read.headings import words_in

TICKS = ("x", "✓", "✔", "✔️", "☑", "✅", "*", "y", "yes", "true", "oui", "vrai", "ja", "wahr", "sí")
CROSSES = ("n", "no", "false", "non", "faux", "nein", "falsch", "☐")
LONGEST_STAT = 8

_SHORTEST_PROSE = 25
_MOST_TYPES = 30
_NAME_IN_CODE = re.compile(r"[a-z][a-z0-9]*(?:_[a-z0-9]+)+")
_AMOUNT = re.compile(r"[-+−~$€£]?\d[\d.,' ]*\s?\S{0,5}")
_LONGEST_AMOUNT = 11
# How an instruction to a player starts. A designer's remark seldom does, or else it is a question.
_RULE = re.compile(
    r"\W*(draw|discard|gain|lose|deal|destroy|steal|heal|roll|pay|choose|reveal|shuffle|skip|target"
    r"|whenever|when (you|this|played)|if you|you (may|must|can)|(each|every) (player|opponent)"
    r"|at the (start|end)|once per|piochez|défaussez|gagnez|chaque joueur|ziehe|wirf|erhalte"
    r"|jeder spieler|roba|descarta|gana|cada jugador)\b[^?]*",
    re.IGNORECASE,
)


@dataclass
class Contents:
    """One column's cells as they print, without the empty ones."""

    heading: str  # "" if it has none
    texts: list[str]

    @classmethod
    def of(cls, table: Table, name: str) -> Contents:
        values = (row.fields[name] for row in table.rows)
        return cls(table.headings.get(name, name), [shown(v) for v in values if not is_empty(v)])

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(text)) for text in self.texts) > len(self.texts)

    @property
    def length(self) -> int:
        return sum(map(len, self.texts))

    @property
    def is_for_a_program(self) -> bool:
        """Names in code, such as `icon_draw`, give themselves away by a word that they share."""
        if all(map(_NAME_IN_CODE.fullmatch, self.texts)):
            shared = set.intersection(*(set(text.split("_")) for text in self.texts))
            return bool(shared) or "icon" in words_in(self.heading)
        return self.mostly(is_for_a_program)

    @property
    def is_prose(self) -> bool:
        is_long = self.length >= _SHORTEST_PROSE * len(self.texts) and self.mostly(has_words)
        return not self.is_for_a_program and (is_long or self.mostly(is_sentence))

    @property
    def is_rules(self) -> bool:
        return self.mostly(_RULE.fullmatch)

    @property
    def is_phrases(self) -> bool:
        """Too short for prose, but more than a label: `Move one more space`."""
        return not self.is_for_a_program and self.mostly(lambda text: text.count(" ") > 1)

    @property
    def is_few(self) -> bool:
        is_short = self.length < _SHORTEST_PROSE * len(self.texts)
        return is_short and len(set(self.texts)) <= min(_MOST_TYPES, len(self.texts) * 2 / 3)

    @property
    def ticks(self) -> list[str]:
        """The spellings of a tick that it has. Among numbers, a capital X is a number too."""
        spellings = list(dict.fromkeys(self.texts))
        ticks = [text for text in spellings if text.lower() in TICKS]
        return ticks if self.is_ticks else [text for text in ticks if text not in ("X", "Y", "*")]

    @property
    def is_ticks(self) -> bool:
        return bool(self.heading) and all(t.lower() in (*TICKS, *CROSSES) for t in self.texts)

    @property
    def is_stats(self) -> bool:
        texts = [text for text in self.texts if text.lower() not in (*TICKS, *CROSSES)]
        numbers = Contents(self.heading, texts or self.texts)
        return numbers.mostly(lambda text: re.search(r"\d|^.$", text)) and all(
            map(_is_short, texts)
        )


def _is_short(text: str) -> bool:
    if len(text) <= _LONGEST_AMOUNT and _AMOUNT.fullmatch(text):
        return True
    return len(text) <= LONGEST_STAT and not re.search(r"[^\W\d_]{4}", text)
