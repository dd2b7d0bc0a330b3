"""The top of the card's `let`, written for one table. `new --from` saves this very text."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from contextlib import suppress

from punchboard.model.game import Component, Row
from punchboard.model.ids import slug
from punchboard.model.problems import Fault
from punchboard.model.values import shown
from punchboard.model.wording import listed, quoted
from punchboard.pieces.automatic.looks import colours_for, icon_for, symbols_for
from punchboard.pieces.automatic.plan import CardPlan
from punchboard.pieces.automatic.vocabulary import PALETTE, SHAPES, UNTYPED
from punchboard.pieces.faces import FaceRenderer
from punchboard.read.headings import plain

_NAMES = {"name": "title", "cost": "cost", "type": "kind", "text": "rules", "flavour": "flavour"}
_PICTURE_FOLDERS = ("", "images/", "art/", "img/", "pictures/", "illustrations/", "assets/")
_COLOUR_HEADINGS = ("colour", "color", "couleur", "farbe")
# A column with one of these names is reached through `row`, since the bare name means more.
_TAKEN = (
    "row", "game", "values", "piece", "loop", "self", "true", "false", "none", "and", "or", "not",
    "in", "is", "if", "else", "range", "min", "max", "abs", "round", "floor", "ceil", "sqrt", "sin",
    "cos", "noise", "mix", "alpha",
)  # fmt: skip
_MOST_NAMED = 5
_TINTS = 7
# In `maxHP`, `AtEnd` and `VPBonus`, but not in `PvP` or `NPCs`.
_WORD_BREAK = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Za-z]{2})(?=[A-Z][a-z]{2})|[_{}]+")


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
            self._let(name, self._field(parts.get(role)))
        if parts.keys() <= {"count"}:
            self._lines[0] = f"title: {_string(_label(self._table.title))}"
        picture = self._field(parts.get("picture"))
        if self.picture_folder:
            picture = f"'{self.picture_folder}' ~ {picture} if {picture}"
        self._let("picture", picture)
        self._looks()
        self._icon()
        self._list("stats", self._plan.stats, "Numbers, each in a box at the foot.")
        self._list("details", self._plan.details, "Small print under the text.")
        self._list("ticks", self._plan.ticks, "Labels that show where the cell is ticked.")
        return "".join(f"  {line}\n" if line else "\n" for line in self._lines)

    def _looks(self) -> None:
        kind = self._plan.parts.get("type")
        coloured = next((n for n in self._plan.details if plain(n) in _COLOUR_HEADINGS), kind)
        self._lines += ["", "# A colour and a symbol for each type of card."]
        colours = colours_for(self._different(coloured))
        key = "kind" if coloured == kind else self._field(coloured)
        self._lookup("colour", colours, key, UNTYPED if colours else PALETTE[0])
        symbols = symbols_for(self._different(kind), self._renderer.icons.has)
        self._lookup("symbol", symbols, "kind", "cards" if symbols else SHAPES[0])
        if coloured == kind and not all(kind and shown(r.fields[kind]) for r in self._table.rows):
            self._lines += ["", "# The art of a card with no type has a colour of its own."]
            self._lines.append(f"tints: {json.dumps(PALETTE[:_TINTS])}")
            chosen = "tints[floor(noise(title or rules) * tints | length)]"
            self._let("tint", f"{chosen} if kind is empty else colour")
        else:
            self._let("tint", "colour")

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
            self._let("icon_note", "")
            return
        stand_ins = {name: self._stand_in(column, name) for name in unknown}
        self._lines += ["", "# Stand-ins for icons. Once you have icons/NAME.svg, remove its line."]
        self._mapping("stand_ins", stand_ins)
        self._let("icon_note", f"{field} if stand_ins[{field}] is defined")
        self._let("icon", f"stand_ins[{field}] or symbol if icon_note else {field}")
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
            value = _string(f"{{{{ {self._field(column)} }}}}")
            icon = f", icon: {_string(icon_for(label) or '')}" if name == "stats" else ""
            self._lines.append(f"  - {{label: {_string(label)}, value: {value}{icon}}}")
        self._taken.add(name)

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
        self._lines.append(f"{name}: {_string(f'{{{{ {expression} }}}}' if expression else '')}")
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
        if (self._renderer.game.folders.game / folder).is_dir():
            for name in names:
                with suppress(Fault):
                    return bool(self._renderer.files.find(folder + name))
        return False


def _label(heading: str) -> str:
    words = _WORD_BREAK.sub(" ", heading).strip()
    return words[:1].upper() + words[1:]


def _key(text: str) -> str:
    is_plain = re.fullmatch(r"\w+([ -]\w+)*", text) and text != "null" and len(text) < 100
    return text if is_plain else f"? {_string(text)}\n    " if len(text) >= 100 else _string(text)


def _string(text: str) -> str:
    return "".join(
        char if char.isprintable() else f"\\U{ord(char):08x}"
        for char in json.dumps(text, ensure_ascii=False)
    )
