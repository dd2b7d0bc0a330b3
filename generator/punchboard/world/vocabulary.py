"""A game's language, symbols and keywords, read from game.yaml and checked."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from punchboard.expressions.keywords import PARAMETER, PARAMETERS, Keywords
from punchboard.expressions.language import Language
from punchboard.expressions.scope import Scope
from punchboard.model.colours import Colour, parse_colour
from punchboard.model.game import Game
from punchboard.model.lengths import parse_length, parse_mm
from punchboard.model.problems import Fault, Place, Problems, located
from punchboard.model.source import Node, Section
from punchboard.model.values import Value, as_list, as_text, described, interpret, shown
from punchboard.model.wording import listed, quoted
from punchboard.text.symbols import NUMBER, Symbols, parts_of
from punchboard.world.translator import Translated, Translator

SYMBOL_KINDS = ("icon", "image", "text", "part")
SYMBOL_KEYS = (*SYMBOL_KINDS, "color", "fill", "size", "view", "meaning")
KEYWORD_KEYS = ("reminder",)

_LANGUAGE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")
_ANY_VALUE = {"#": "N", "@": "X"}
_EXPRESSION = re.compile(r"\{\{(.*?)\}\}|\{%.*?%\}")


class Symbol(NamedTuple):
    kind: str  # one of SYMBOL_KINDS, or "" for one that is still to be chosen
    source: str  # the icon, the file, the text or the part
    colour: Colour | None = None
    fill: Colour | None = None  # of a disc behind it
    scale: float = 1.0
    # What a part is drawn on. Text of the default size just fills this.
    view: tuple[float, float] = (4.0, 4.0)
    place: Place = Place("")


class Vocabulary:
    """In the language that is being printed."""

    def __init__(self, game: Game, translator: Translator | None, problems: Problems) -> None:
        self._translator = translator
        self._problems = problems
        self._expressions = translator.printing if translator else Language()
        self._scope = Scope.of(game)
        # A build in the game's own language may have a translator too, with nothing to look up.
        self.is_translation = bool(translator and (translator.entries or translator.code != "en"))
        self.language = self._language(game)
        self.declared: dict[str, Symbol] = {}
        self._reminders: dict[str, tuple[str, Place]] = {}
        self._spellings: dict[str, str] = {}
        # What templates and rule books see as `game.symbols` and `game.keywords`.
        self.glossary: dict[str, dict[str, Value]] = {"symbols": {}, "keywords": {}}
        for token, node in game.symbols.items():
            with problems.catching(node.key_place or node.place):
                self._add_symbol(token, node)
        for keyword, node in game.keywords.items():
            with problems.catching(node.key_place or node.place):
                self._add_keyword(keyword, node)
        self.symbols, self.keywords = Symbols(self.declared), Keywords(self._spellings)
        self.has_terms = bool(self.symbols or self.keywords)

    def reminder(self, keyword: str, arguments: tuple[str, ...]) -> str:
        source, place = self._reminders.get(keyword, ("", Place("")))
        return self._filled(source, _named(keyword, arguments), place)

    def text_of(self, token: str, number: str) -> str:
        """What a symbol that is lettering says."""
        symbol = self.declared[token]
        return self._filled(symbol.source, {"number": interpret(number)}, symbol.place)

    def _filled(self, source: str, names: Mapping[str, Value], place: Place) -> str:
        with located(place):
            return shown(
                self._expressions.document(source).evaluate(self._scope.with_locals(names))
            )

    def _language(self, game: Game) -> str:
        if self._translator and self.is_translation:
            return self._translator.code
        with self._problems.catching(game.place):
            return game.language.parsed(_language_code) if game.language else "en"
        return "en"

    def _add_symbol(self, token: str, node: Node) -> None:
        if not token.strip() or token.count(NUMBER) > 1 or "\n" in token:
            raise Fault('a symbol is what is typed for it, such as "{F}", with one # at most')
        section = self._section(node, f"the symbol {quoted(token)}", SYMBOL_KEYS)
        kinds = [kind for kind in SYMBOL_KINDS if kind in section]
        if len(kinds) > 1:
            raise Fault(f"the symbol {quoted(token)} has {listed(kinds)}; give it only one")
        symbol = Symbol("", "", place=section.place_of(kinds[0]) if kinds else section.place)
        if kinds:
            symbol = symbol._replace(kind=kinds[0], source=section.get(kinds[0], as_text, ""))
        elif "color" in section or "fill" in section:
            name = parts_of(token)[1].replace(NUMBER, "{{ number }}")
            symbol = symbol._replace(kind="text", source=name)
        self.declared[token] = symbol._replace(
            colour=section.get("color", parse_colour, None),
            fill=section.get("fill", parse_colour, None),
            scale=section.get("size", _scale, symbol.scale),
            view=section.get("view", _view, symbol.view),
        )
        meaning, _ = self._translated(section.get("meaning", as_text, ""), section.place)
        self.glossary["symbols"][Translated(token)] = {
            "symbol": Translated(token.replace(NUMBER, "1")),
            "meaning": Translated(meaning),
        }

    def _add_keyword(self, keyword: str, node: Node) -> None:
        if not any(map(str.isalpha, keyword)):
            raise Fault("a keyword needs a word, such as Flying or 'Armour #'")
        section = self._section(node, f"the keyword {quoted(keyword)}", KEYWORD_KEYS)
        spelling, place = self._translated(keyword, section.place)
        signs = PARAMETER.findall(keyword)
        if PARAMETER.findall(spelling) != signs or not any(map(str.isalpha, spelling)):
            raise Fault(f"this must be words, with each # and @ of {quoted(keyword)}", place)
        source, place = self._translated(
            section.get("reminder", as_text, "").strip(), section.place_of("reminder")
        )
        self._filled(source, _named(keyword, ("1",) * len(signs)), place)  # for its faults
        self._reminders[keyword] = source, place
        self._spellings |= {keyword: keyword, spelling: keyword}
        self.glossary["keywords"][keyword] = {
            "name": Translated(PARAMETER.sub(lambda sign: _ANY_VALUE[sign[0]], spelling)),
            "reminder": Translated(self._in_general(keyword, source)),
        }

    def _in_general(self, keyword: str, source: str) -> str:
        """The reminder for any value. A sum that needs a real number is shown as a sum."""
        arguments = tuple(_ANY_VALUE[sign] for sign in PARAMETER.findall(keyword))
        try:
            return self.reminder(keyword, arguments)
        except Fault:
            text = _EXPRESSION.sub(lambda found: (found[1] or "").strip().replace("*", "×"), source)
            for name, value in _named(keyword, arguments).items():
                text = re.sub(rf"\b{name}\b", value, text)
            return text

    def _section(self, node: Node, what: str, keys: tuple[str, ...]) -> Section:
        """A lone value is short for the first key."""
        if isinstance(node.content, str):
            node = Node({keys[0]: node}, node.place, node.key_place)
        return Section(node, what, keys, self._problems)

    def _translated(self, text: str, place: Place) -> tuple[str, Place]:
        return self._translator.source(text, place) if self._translator else (text, place)


def _named(keyword: str, arguments: tuple[str, ...]) -> dict[str, Value]:
    """`number`, then `number2`, and likewise `word`."""
    met: Counter[str] = Counter()
    names = {}
    for sign, argument in zip(PARAMETER.findall(keyword), arguments, strict=True):
        met[sign] += 1
        value = interpret(argument)
        name = PARAMETERS[sign][0] + (str(met[sign]) if met[sign] > 1 else "")
        names[name] = Translated(value) if type(value) is str else value
    return names


def _language_code(value: Value) -> str:
    if not _LANGUAGE.fullmatch(shown(value)):
        raise Fault(f"language: expected a code such as en, fr or pt-BR, not {described(value)}")
    return shown(value)


def _scale(value: Value) -> float:
    length = parse_length(value)
    if length.mm or not 0.1 <= length.share <= 10:
        raise Fault(f"expected a share of the usual size, such as 120%, not {described(value)}")
    return length.share


def _view(value: Value) -> tuple[float, float]:
    sides = [parse_mm(side) for side in as_list(value)]
    if len(sides) != 2 or not min(sides):
        raise Fault(f"expected [width, height], not {described(value)}")
    return sides[0], sides[1]
