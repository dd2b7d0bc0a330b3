"""The top of the card's `let`, written for one table. `new --from` saves this very text."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress

from punchboard.model.game import Component, Row
from punchboard.model.ids import slug
from punchboard.model.problems import Fault
from punchboard.model.values import shown
from punchboard.model.wording import listed, quoted
from punchboard.pieces.automatic.contents import CROSSES, Contents
from punchboard.pieces.automatic.looks import colours_for, icon_for, spellings_of, symbols_for
from punchboard.pieces.automatic.plan import CardPlan
from punchboard.pieces.automatic.vocabulary import PALETTE, SHAPES, UNTYPED
from punchboard.pieces.faces import FaceRenderer
from punchboard.read.headings import WORD_BREAK, role_of, words_in

_NAMES = {"name": "title", "cost": "cost", "type": "kind", "flavour": "flavour"}
_PICTURE_FOLDERS = ("", "images/", "art/", "img/", "pictures/", "illustrations/", "assets/")
# A column with one of these names is reached through `row`, since the bare name means more.
_TAKEN = (
    "row", "game", "values", "piece", "loop", "self", "true", "false", "none", "and", "or", "not",
    "in", "is", "if", "else", "range", "min", "max", "abs", "round", "floor", "ceil", "sqrt", "sin",
    "cos", "noise", "mix", "alpha",
)  # fmt: skip
_MOST_NAMED = 5
_DECK_COLOURS = 7
_MOST_MEASURED = 200
_USUAL_SHAPE = 1.5
_ART_MM = 57
# Only in alphabets that put spaces between words.
_LONG_WORD = re.compile(r"[0-9A-Za-z\u00c0-\u052f]{31,}")
_MOST_DIVIDED = 20
_PART_OF_A_WORD = r".{5}(?:.{1,3}$)?|.+"


class Bindings:
    def __init__(self, table: Component, plan: CardPlan, renderer: FaceRenderer) -> None:
        self._table = table
        self._plan = plan
        self._renderer = renderer
        self._lines: list[str] = []
        self._taken = {*_TAKEN, *renderer.game.values, *renderer.game.collections}
        self.picture_folder = self._picture_folder()

    def text(self) -> str:
        parts = self._plan.parts
        for role, name in _NAMES.items():
            self._let(name, self._words(parts.get(role)))
        if parts.keys() <= {"count"}:
            self._lines[0] = f"title: {_string(_label(self._table.title))}"
        self._rules()
        self._let("serial", self._field(self._plan.serial))
        is_bare = not (self._plan.rules or self._plan.stats or {"picture", "icon"} & parts.keys())
        self._lines.append(
            f"names_only: {'yes' if is_bare else 'no'}   # yes shows a lone name large"
        )
        self._picture()
        self._looks()
        self._icon()
        self._list("stats", self._plan.stats, "Numbers, each with its label at the foot.")
        self._list("details", self._plan.details, "Small print under the text.")
        self._list("ticks", self._plan.ticks, "Labels that show where the cell is ticked.")
        self._stat_sizes()
        return "".join(f"  {line}\n" if line else "\n" for line in self._lines)

    def _rules(self) -> None:
        """Of several, each is labelled, unless its heading says only that it is text."""
        labels = {}
        for column in self._plan.rules:
            heading = self._table.headings.get(column, column)
            is_plain = len(self._plan.rules) == 1 or role_of("".join(words_in(heading))) == "text"
            labels[column] = "" if is_plain else _label(heading)
        first = next((column for column in self._plan.rules[:1] if not labels[column]), None)
        self._let("rules", self._words(first))
        more = [column for column in labels if column != first]
        self._lines.append(f"more_rules:{'' if more else ' []'}")
        for column in more:
            value = _expression(self._words(column))
            self._lines.append(f"  - {{label: {_string(labels[column])}, value: {value}}}")
        self._taken.add("more_rules")

    def _picture(self) -> None:
        column = self._plan.parts.get("picture")
        picture = self._field(column)
        if self.picture_folder:
            picture = f"'{self.picture_folder}' ~ {picture} if {picture}"
        self._let("picture", picture)
        shapes = []
        for name in self._different(column)[:_MOST_MEASURED]:
            with suppress(Fault):  # It is reported where the picture is drawn.
                view = self._renderer.world.picture(self.picture_folder + name, _ART_MM).view
                shapes.append(round(view.width / view.height, 2))
        extremes = [min(shapes, default=_USUAL_SHAPE), max(shapes, default=_USUAL_SHAPE)]
        self._lines.append(
            f"shapes: {extremes}   # width / height of the tallest and widest picture"
        )
        self._taken.add("shapes")

    def _looks(self) -> None:
        kind = self._plan.parts.get("type")
        coloured = self._plan.colour or kind
        self._lines += ["", "# A colour and a symbol for each type of card."]
        types, type_key = self._types(kind, "kind", "same_types")
        shades, key = types, type_key
        if coloured != kind:
            shades, key = self._types(coloured, self._field(coloured), "same_colours")
        colours = colours_for(shades)
        if colours:
            self._lookup("colour", colours, key, UNTYPED)
        else:  # As the back does, so that the two match, and one game does not look like the next.
            self._lines.append(f"colours: {json.dumps(PALETTE[:_DECK_COLOURS])}")
            self._let("colour", "colours[floor(noise(game.title) * colours | length)]")
        symbols = symbols_for(types, self._renderer.icons.has)
        self._lookup("symbol", symbols, type_key, "cards" if symbols else SHAPES[0])
        telling = [
            s for name, s in symbols.items() if s == icon_for(name, self._renderer.icons.has)
        ]
        self._lines.append(f"telling_symbols: {json.dumps(telling)}   # these also serve as art")

    def _types(self, column: str | None, field: str, name: str) -> tuple[list[str], str]:
        """Each once, however it is spelt, and the expression that gives a card's."""
        spellings = spellings_of(self._different(column))
        if others := {typed: usual for typed, usual in spellings.items() if typed != usual}:
            self._mapping(name, others)
            field = f"{name}[{field}] | default({field})"
        return list(dict.fromkeys(spellings.values())), field

    def _stat_sizes(self) -> None:
        labels = [_label(self._table.headings.get(name, name)) for name in self._plan.stats]
        values = [text for name in self._plan.stats for text in self._different(name)]
        words = [word for label in labels for word in label.split()]
        longest = {"word": words, "label": labels, "value": values}
        sizes = ", ".join(f"{k}: {max(map(_width, v), default=0)}" for k, v in longest.items())
        self._lines += [
            "",
            "# Letters in the longest, which say how many numbers fit side by side.",
        ]
        self._lines.append(f"longest: {{{sizes}}}")

    def _icon(self) -> None:
        column, icons = self._plan.parts.get("icon"), self._renderer.icons
        field = self._field(column)
        unknown = [name for name in self._different(column) if slug(name) and not icons.has(name)]
        if not (column and unknown and self._renderer.game.draft):
            self._lines.append("")
            if guesses := self._icons_by_name():
                self._lines.append("# An icon for each card whose name suggests one.")
                self._lookup("icon", guesses, "id", "")
            else:
                self._let("icon", field)
            return
        stand_ins = {name: self._stand_in(column, name) for name in unknown}
        self._lines += ["", "# Stand-ins for icons. Once you have icons/NAME.svg, remove its line."]
        self._mapping("stand_ins", stand_ins)
        is_missing = f"stand_ins[{field}] is defined"
        self._let("icon", f"stand_ins[{field}] or symbol if {is_missing} else {field}")
        first = next(row for row in self._table.rows if shown(row.fields[column]) == unknown[0])
        more = [f"{len(unknown) - _MOST_NAMED} more"] * (len(unknown) > _MOST_NAMED)
        self._renderer.problems.warning(
            first.place_of(column),
            f"there is no icon {listed([*map(quoted, unknown[:_MOST_NAMED]), *more], 'or')}, so "
            "stand-ins are drawn; use Material Design Icons names, or add icons/NAME.svg",
        )

    def _icons_by_name(self) -> dict[str, str]:
        """For a table with no art of its own, so that cards of one type do not all look alike."""
        if {"icon", "picture"} & self._plan.parts.keys():
            return {}
        return {row.id: icon for row in self._table.rows if (icon := self._suggested_by(row))}

    def _stand_in(self, column: str, name: str) -> str:
        """What the names of the cards that use the icon agree on, or else what its own suggests."""
        users = (row for row in self._table.rows if shown(row.fields[column]) == name)
        first, *others = {self._suggested_by(row) for row in users}
        return ("" if others else first) or icon_for(name, self._renderer.icons.has) or ""

    def _suggested_by(self, row: Row) -> str:
        column = self._plan.parts.get("name")
        return (column and icon_for(shown(row.fields[column]), self._renderer.icons.has)) or ""

    def _list(self, name: str, columns: list[str], comment: str) -> None:
        self._lines += ["", f"# {comment}", f"{name}:{'' if columns else ' []'}"]
        for column in columns:
            label = _label(self._table.headings.get(column, column))
            if all(value.startswith(f"{label} ") for value in self._different(column)):
                label = ""  # "Age: Age II" would say it twice.
            value = _expression(self._shown(name, column))
            icon = f", icon: {_string(icon_for(label) or '')}" if name == "stats" else ""
            self._lines.append(f"  - {{label: {_string(label)}, value: {value}{icon}}}")
        self._taken.add(name)

    def _shown(self, group: str, column: str) -> str:
        """The expression for what a column of one of the lists shows."""
        field, contents = self._field(column), Contents.of(self._table, column)
        crosses = [text for text in dict.fromkeys(contents.texts) if text.lower() in CROSSES]
        if group == "details":
            return self._words(column)
        unless = f" if {field} | string not in {_texts(crosses)}" if crosses else ""
        if group == "stats" and contents.ticks:
            is_ticked = f"{field} | string in {_texts(contents.ticks)}"
            return f"':check-bold:' if {is_ticked} else {field}{unless}"
        return field + unless

    def _words(self, column: str | None) -> str:
        """A word that is longer than a line may be divided anywhere."""
        words = (word for text in self._different(column) for word in _LONG_WORD.findall(text))
        expression = self._field(column)
        for word in sorted(set(words), key=lambda word: (-len(word), word))[:_MOST_DIVIDED]:
            divided = "\\xad".join(re.findall(_PART_OF_A_WORD, word))
            expression += f" | replace('{word}', '{divided}')"
        return expression

    def _lookup(self, name: str, choices: dict[str, str], key: str, otherwise: str) -> None:
        if choices:
            self._mapping(f"{name}s", choices)
            self._let(name, f"{name}s[{key}] | default('{otherwise}')")
        else:
            self._lines.append(f"{name}: {_string(otherwise)}")
            self._taken.add(name)

    def _mapping(self, name: str, entries: dict[str, str]) -> None:
        self._lines.append(f"{name}:")
        self._lines += [f"  {_key(key)}: {_string(value)}" for key, value in entries.items()]
        self._taken.add(name)

    def _let(self, name: str, expression: str) -> None:
        self._lines.append(f"{name}: {_expression(expression)}")
        self._taken.add(name)

    def _field(self, column: str | None) -> str:
        if column is None:
            return ""
        aliases = [alias for alias, name in self._table.aliases.items() if name == column]
        for name in (column, *aliases):
            if re.fullmatch("[a-z][a-z0-9_]*", name) and name not in self._taken:
                return name
        escaped = re.sub(r"[\\'{}%]", lambda match: f"\\x{ord(match[0]):02x}", column)
        return f"row['{escaped}']"

    def _different(self, column: str | None) -> list[str]:
        values = (shown(row.fields[column]) for row in self._table.rows) if column else ()
        return list(filter(None, dict.fromkeys(values)))

    def _picture_folder(self) -> str:
        names = self._different(self._plan.parts.get("picture"))
        return next((f for f in _PICTURE_FOLDERS if self._has_any(f, names)), "")

    def _has_any(self, folder: str, names: Iterable[str]) -> bool:
        is_there = (self._renderer.game.folders.game / folder).is_dir()
        return is_there and any(self._renderer.files.has(folder + name) for name in names)


def _expression(expression: str) -> str:
    return _string(f"{{{{ {expression} }}}}" if expression else "")


def _texts(texts: list[str]) -> str:
    """For the spellings of ticks, none of which has a quotation mark."""
    return "[" + ", ".join(f"'{text}'" for text in texts) + "]"


def _width(text: str) -> int:
    """In letters of an ordinary width."""
    is_wide = (c.isupper() or c in "mw%" or unicodedata.east_asian_width(c) == "W" for c in text)
    return len(text) + (sum(is_wide) + 1) // 2


def _label(heading: str) -> str:
    words = WORD_BREAK.sub(" ", heading).strip()
    return words[:1].upper() + words[1:]


def _key(text: str) -> str:
    is_plain = re.fullmatch(r"\w+([ -]\w+)*", text) and text != "null" and len(text) < 100
    return text if is_plain else f"? {_string(text)}\n    " if len(text) >= 100 else _string(text)


def _string(text: str) -> str:
    return "".join(
        char if char.isprintable() else f"\\U{ord(char):08x}"
        for char in json.dumps(text, ensure_ascii=False)
    )
