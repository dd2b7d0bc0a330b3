"""Translates text at the moment that it is printed.

Rules, conditions and file names go on seeing the game's own language, so a translation cannot
change how a game works. Whatever is looked up is remembered, and that is the list to translate.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import wraps
from typing import Any, NamedTuple

from punchboard.expressions.language import Language
from punchboard.expressions.operators import defined
from punchboard.expressions.sandbox import Sandbox
from punchboard.model.game import Game, Row
from punchboard.model.problems import Place
from punchboard.model.values import Value, shown
from punchboard.read.placeholders import filled
from punchboard.read.translations import TranslationEntry
from punchboard.text.symbols import Symbols

_NOT_WORDS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|:[a-z][a-z0-9_-]*:|\]\([^)]*\)", re.DOTALL)
_BLANK_LINES = re.compile(r"(\n[ \t]*\n\s*)")
# Filters that make text from text, and so can be done again on its translation.
_REDONE = ("capitalize", "join", "lower", "string", "title", "trim", "upper", "our:join")


class Translation(NamedTuple):
    code: str
    entries: Mapping[str, TranslationEntry]


class Translated(str):
    """Text that is in the language of the print already."""

    __slots__ = ()


class _Made(str):
    """Text that remembers how it was made."""

    filter: Callable[..., Value]
    arguments: tuple[Value, ...]


class Translator:
    def __init__(
        self, game: Game, translation: Translation, translate: Callable[[str, Place], str]
    ) -> None:
        """`translate` is `look_up`, called by way of the world so that the call is tracked."""
        self.code, self.entries = translation
        # Every source that was looked up, and where it was first met.
        self.wanted: dict[str, Place] = {}
        self.at = game.place  # of the expression in hand
        self.language = Language(self._sandbox(prints=False))
        self.printing = Language(self._sandbox(prints=True))
        self._game = game
        self._symbols = Symbols(filter(None, game.symbols))
        self._translate = translate
        self._in_rows: dict[str, tuple[str, Row, Place]] = {}
        for row in (row for table in game.collections.values() for row in table.rows):
            for name, value in row.fields.items():
                for text, typed in _texts(value, row.typed.get(name, value)):
                    self._in_rows.setdefault(text, (typed, row, row.place_of(name)))

    def source(self, text: str, place: Place) -> tuple[str, Place]:
        """Text as it was typed, expressions and all: its translation, and where that is."""
        key = text.strip()
        if not _has_words(self._without_symbols(key)):
            return text, place
        self.wanted.setdefault(key, place)
        entry = self.entries.get(key)
        if not entry or not entry.translation:
            return text, place
        return text.replace(key, entry.translation), entry.place

    def document(self, text: str, file: str) -> str:
        """Paragraph by paragraph, so that one edit does not undo a whole rule book."""
        parts, line = [], 1
        for part in _BLANK_LINES.split(text):
            parts.append(self.source(part, Place(file, line))[0])
            line += part.count("\n")
        return "".join(parts)

    def value(self, value: Value) -> Value:
        """An expression's result."""
        if isinstance(value, list | tuple):
            return [self.value(item) for item in value]
        if isinstance(value, _Made) and _has_words(value):
            return value.filter(*map(self.value, value.arguments))
        return self._translate(value, self.at) if type(value) is str else value

    def look_up(self, value: str, at: Place) -> str:
        self.at = at
        typed, row, place = self._in_rows.get(value, (value, None, at))
        translation = self.source(typed, place)[0]
        if row is None or "{{" not in translation:
            return translation
        # A field that names itself would never end, so it is taken as it stands.
        del self._in_rows[value]
        try:
            values = {"id": row.id, "count": row.count, **self._game.values}
            return filled(
                translation, _TranslatedValues(row.fields, self), _TranslatedValues(values, self)
            )
        finally:
            self._in_rows[value] = typed, row, place

    def _without_symbols(self, text: str) -> str:
        for use in reversed(list(self._symbols.uses(text))):
            text = text[: use.start] + text[use.end :]
        return text

    def _sandbox(self, *, prints: bool) -> Sandbox:
        """For text that is printed, or for values that may be printed later."""
        sandbox = Sandbox()
        for name in _REDONE:
            sandbox.filters[name] = _remembering(sandbox.filters[name])
        sandbox.filters["first"] = self._initial(sandbox.filters["first"])
        if prints:
            sandbox.finalize = lambda value: shown(self.value(defined(value)))
        return sandbox

    def _initial(self, first: Any) -> Any:
        """A text's first letter follows its translation, unless the letter has one of its own."""
        remembering = _remembering(first)

        @wraps(first)
        def initial(*arguments: Value, **options: Value) -> Value:
            is_text = isinstance(text := arguments[-1], str)
            entry = self.entries.get(text[:1]) if is_text else None
            follows = is_text and not (entry and entry.translation)
            return (remembering if follows else first)(*arguments, **options)

        return initial


class _TranslatedValues(Mapping[str, Value]):
    def __init__(self, values: Mapping[str, Value], translator: Translator) -> None:
        self._values = values
        self._translator = translator

    def __getitem__(self, name: str) -> Value:
        return self._translator.value(self._values[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


def _has_words(text: str) -> bool:
    return any(char.isalpha() for char in _NOT_WORDS.sub("", text))


def _remembering(function: Any) -> Any:
    def make(*arguments: Value, **options: Value) -> Value:
        result = function(*arguments, **options)
        if options or not isinstance(result, str):
            return result
        made = _Made(result)
        made.filter, made.arguments = function, arguments
        return made

    return make


def _texts(value: Value, typed: Value) -> Iterator[tuple[str, str]]:
    """Each text in a field, with what was typed for it."""
    if isinstance(value, dict):
        value, typed = list(value.values()), list(typed.values())
    if isinstance(value, list):
        for item, typed_item in zip(value, typed, strict=True):
            yield from _texts(item, typed_item)
    elif type(value) is str:
        yield value, typed
