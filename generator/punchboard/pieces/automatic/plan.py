"""Which part of the card each column goes to, judged by its heading and by what it holds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from punchboard.model.game import Table
from punchboard.model.problems import UsageError
from punchboard.model.values import interpret, is_number
from punchboard.model.wording import listed, quoted
from punchboard.pieces.automatic.contents import LONGEST_STAT, Contents
from punchboard.read.cell_kinds import has_words, is_colour_code, is_picture_file
from punchboard.read.headings import (
    NOTES,
    NUMBERS,
    ROLES,
    headed_as,
    hinted_role,
    is_bookkeeping,
    is_serial_heading,
    plain,
    role_of,
    words_in,
)

HIDE = "hide"

_DESCRIPTIONS = ("description", "desc", "beschreibung", "descripcion")
_COLOURS = ("colour", "color", "couleur", "farbe")
_NOT_THE_ART = {"frame", "back", "border", "background", "bg", "overlay", "template", "icon"}
# More columns without headings than this, beside others that have them, were pasted by mistake.
_MOST_UNHEADED = 2
_MOST_NAMED = 12

_Cells = dict[str, Contents]


@dataclass
class CardPlan:
    parts: dict[str, str] = field(default_factory=dict)  # the column for each of ROLES that has one
    rules: list[str] = field(default_factory=list)  # the text's column and any others, in order
    stats: list[str] = field(default_factory=list)  # numbers, each with its label
    details: list[str] = field(default_factory=list)  # words, in small print
    ticks: list[str] = field(default_factory=list)  # shown by their heading, where ticked
    colour: str | None = None  # gives the card its colour
    serial: str | None = None  # numbers the cards, in a corner
    left_off: list[str] = field(default_factory=list)

    @property
    def groups(self) -> dict[str, list[str]]:
        """The places that take any number of columns, by their keys under `columns`."""
        lists = {"stats": self.stats, "details": self.details, "ticks": self.ticks}
        return {"text": self.rules, **lists, HIDE: self.left_off}

    @property
    def uses(self) -> dict[str, str]:
        """What each column became, in the words that `plan_card` takes as overrides."""
        uses = {name: use for use, names in self.groups.items() for name in names}
        extras = {self.serial: "serial", self.colour: "colour"}
        parts = {name: role for role, name in self.parts.items()}
        return {name: use for name, use in extras.items() if name} | uses | parts


def plan_card(table: Table, overrides: Mapping[str, str] | None = None) -> CardPlan:
    """`overrides` says what some columns are to be, over what the table's own `columns` says.

    Each is one of ROLES, a key of `CardPlan.groups`, `colour` or `serial`. Columns go by their
    names in `table.columns`.
    """
    given = {name: role for role, name in table.roles.items() if name}
    given |= table.groups | dict.fromkeys(table.hidden, HIDE)
    taken = set((overrides or {}).values()) - CardPlan().groups.keys()
    given = {name: use for name, use in given.items() if use not in taken} | dict(overrides or {})
    plan = _as_given(given)
    if "count" in table.columns and "count" not in given:
        plan.parts.setdefault("count", "count")
    free = (name for name in table.columns if name not in given and name != "count")
    cells = {name: contents for name in free if (contents := Contents.of(table, name)).texts}
    unwanted = set(_unwanted(cells, table))
    refused = {role for role, name in table.roles.items() if not name}

    for role in ("picture", "icon", *ROLES):
        if role not in (*plan.parts, *refused, "count"):
            may_take_any = role in ("picture", "icon", "text")
            wanted = {n: c for n, c in cells.items() if may_take_any or n not in unwanted}
            if found := next(_columns_for(role, wanted, unwanted, plan), None):
                plan.parts[role] = found
                del cells[found]
    if "text" in plan.parts and not plan.rules:
        plan.rules.append(plan.parts["text"])
    plan.colour = plan.colour or _colour_column(cells)
    shown = [name for name in cells if name not in unwanted]
    if shown and not {"name", "text"} & plan.parts.keys():  # such as a playing card's rank
        plan.parts["name"] = shown[0]
        del cells[shown[0]]
    for name, contents in cells.items():
        if name in unwanted:
            plan.left_off += [name] * (name != plan.colour)
        elif not plan.serial and _is_serial(contents):
            plan.serial = name
        else:
            may_be_rules = "text" in plan.parts and "text" not in given.values()
            _group_of(contents, plan, may_be_rules).append(name)
    if not plan.colour and "type" not in (*plan.parts, *refused):
        kinds = (n for n in plan.details if n in cells and len(cells[n].texts) == len(table.rows))
        plan.colour = next(
            (n for n in kinds if cells[n].is_few and len({*cells[n].texts}) > 1), None
        )
    if "text" not in given.values():
        plan.rules.sort(key=table.columns.index)
    return plan


def summary(plan: CardPlan, table: Table) -> str:
    def headings(names: list[str]) -> str:
        more = len(names) - _MOST_NAMED
        named = [quoted(table.headings.get(name) or name) for name in names]
        return listed([*named[:_MOST_NAMED], f"{more:,} more"] if more > 1 else named)

    sources = {role: [plan.parts[role]] for role in ROLES if role in plan.parts}
    sources |= {"text": plan.rules, "colour": [plan.colour] if plan.colour else []}
    choices = [f"{part} from {headings(names)}" for part, names in sources.items() if names]
    sentences = [f"the card takes its {listed(choices)}"] if choices else []
    if "count" not in plan.parts:
        sentences.append("each row is one copy")
    others = {*plan.stats, *plan.details, *plan.ticks, plan.serial}
    if also := [name for name in table.columns if name in others]:
        sentences.append(f"it also shows {headings(also)}")
    if plan.left_off:
        sentences.append(f"it leaves off {headings(plan.left_off)}")
    return "; ".join(sentences)


def _as_given(given: dict[str, str]) -> CardPlan:
    plan = CardPlan()
    for name, use in given.items():
        if use in plan.groups:
            plan.groups[use].append(name)
        if use in ROLES:
            plan.parts.setdefault(use, name)
        elif use == "colour":
            plan.colour = name
        elif use == "serial":
            plan.serial = name
        elif use not in plan.groups:
            raise UsageError(f"a card has no part called {quoted(use)}")
    return plan


def _unwanted(cells: _Cells, table: Table) -> Iterator[str]:
    """Columns that never print as words."""
    unheaded = [name for name, contents in cells.items() if not contents.heading]
    if table.header and len(unheaded) > _MOST_UNHEADED:
        yield from (name for name in unheaded if len(cells[name].texts) < len(table.rows))
    for name, contents in cells.items():
        is_index = name in unheaded and contents.texts == list(map(str, range(len(table.rows))))
        is_icons = hinted_role(name) == "icon" and all(text.isascii() for text in contents.texts)
        is_unfit = contents.is_for_a_program or (is_icons and contents.mostly(has_words))
        is_private = is_bookkeeping(name) and not (plain(name) in NOTES and contents.is_rules)
        if name != "name" and (is_index or is_unfit or is_private):
            yield name


def _columns_for(role: str, cells: _Cells, unwanted: set[str], plan: CardPlan) -> Iterator[str]:
    """The likeliest first."""
    headed = headed_as(role, list(cells))
    hinted = [name for name in cells if hinted_role(name) == role and name not in headed]
    if role == "picture":
        yield from _pictures(cells, headed + hinted)
    elif role == "icon":
        is_lone = len(hinted) == 1 and "_" not in "".join(cells[hinted[0]].texts)
        yield from (n for n in headed + hinted * is_lone if not cells[n].mostly(is_picture_file))
    elif role == "text":
        yield from _texts({n: c for n, c in cells.items() if n not in unwanted}, headed + hinted)
        yield from (name for name in cells if plain(name) in NOTES and cells[name].is_prose)
    elif role == "flavour":
        yield from headed + hinted
        yield from (n for n in cells if plain(n) in _DESCRIPTIONS and "text" in plan.parts)
    elif role == "type":
        yield from headed
        yield from (name for name in cells if plain(name) == "art" and cells[name].is_few)
        unheaded = [n for n, c in cells.items() if not c.heading and c.is_few and not _numbers(c)]
        yield from sorted(unheaded, key=lambda name: -len(cells[name].texts))
    elif role == "cost":
        yield from (n for n in headed if max(map(len, cells[n].texts)) <= 2 * LONGEST_STAT)
    elif role == "name":
        yield from (n for n in headed if n == "name" or _numbers(cells[n]) < len(cells[n].texts))


def _pictures(cells: _Cells, headed: list[str]) -> Iterator[str]:
    """Of several columns of files, the art is the one that changes most from card to card."""

    def rank(name: str) -> tuple[bool, bool, int]:
        is_trimming = not _NOT_THE_ART.isdisjoint(words_in(name))
        return is_trimming, name not in headed, -len(set(cells[name].texts))

    files = [name for name in cells if cells[name].mostly(is_picture_file)]
    yield from sorted((name for name in files if "back" not in words_in(name)), key=rank)
    # German decks have an `Art` too, which is their type. Prose there describes art to come.
    named = (name for name in headed if role_of(name) and plain(name) != "art")
    yield from (name for name in named if not (cells[name].is_prose or cells[name].is_ticks))


def _texts(cells: _Cells, headed: list[str]) -> Iterator[str]:
    yield from (name for name in headed if name in cells and role_of(name))
    yield from (name for name in headed if name in cells and not cells[name].is_stats)
    free = [name for name in cells if not role_of(name) and hinted_role(name) != "flavour"]
    free.sort(key=lambda name: -cells[name].length)
    yield from (name for name in free if cells[name].is_prose)
    yield from (name for name in free if cells[name].is_phrases and not cells[name].is_few)


def _colour_column(cells: _Cells) -> str | None:
    headed = [name for name in cells if plain(name) in _COLOURS and not cells[name].is_stats]
    coded = [name for name in cells if cells[name].mostly(is_colour_code)]
    return next((name for name in headed + coded if "text" not in words_in(name)), None)


def _is_serial(contents: Contents) -> bool:
    """A lone `Number` may be what the card is played for."""
    heading, texts = contents.heading, contents.texts
    is_headed = bool(heading) and is_serial_heading(heading) and plain(heading) not in NUMBERS
    is_numbered = all(re.fullmatch(r"\D{0,6}\d{1,5}", text) for text in texts)
    return is_headed and is_numbered and len(set(texts)) == len(texts)


def _group_of(contents: Contents, plan: CardPlan, may_be_rules: bool) -> list[str]:
    if contents.is_ticks:
        return plan.ticks
    if contents.is_stats:
        return plan.stats
    role = hinted_role(contents.heading)
    is_rules = bool(contents.heading) and role in ("text", None) and contents.is_prose
    if role == "text":
        is_only_text = role_of("".join(words_in(contents.heading))) == "text"  # as `Text 2` is
        is_rules = is_rules or is_only_text or contents.is_phrases
    return plan.rules if is_rules and may_be_rules else plan.details


def _numbers(contents: Contents) -> int:
    return sum(is_number(interpret(text)) for text in contents.texts)
