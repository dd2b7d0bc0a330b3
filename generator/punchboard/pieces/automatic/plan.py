"""Which part of the card each column goes to, judged by its heading and by what it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from punchboard.model.game import Table
from punchboard.model.values import Value, is_empty, is_number, shown
from punchboard.model.wording import listed, quoted
from punchboard.read.headings import PICTURE_FILE, ROLES, headed_as, plain, role_of

# Columns that are about making the card, and not for its players.
_BEHIND_THE_SCENES = (
    "id", "tags", "note", "notes", "comment", "comments", "todo", "status", "source", "sources",
    "url", "link", "export", "print", "version", "commentaire", "commentaires", "remarque",
    "remarques", "kommentar", "notiz", "notizen", "quelle", "nota", "notas", "comentarios",
)  # fmt: skip
_DESCRIPTIONS = ("description", "desc", "beschreibung", "descripcion")
_TICKS = ("x", "✓", "✔", "☑", "✅", "*", "y", "yes", "true", "oui", "ja", "sí", "no", "false")
_LONGEST_STAT = 8
_SHORTEST_PROSE = 25
_MOST_TYPES = 30


@dataclass
class CardPlan:
    parts: dict[str, str] = field(default_factory=dict)  # the column for each of ROLES that has one
    stats: list[str] = field(default_factory=list)  # numbers, each in a box
    details: list[str] = field(default_factory=list)  # words, in small print
    ticks: list[str] = field(default_factory=list)  # shown by their heading, where ticked
    left_off: list[str] = field(default_factory=list)


def plan_card(table: Table) -> CardPlan:
    cells = {
        name: values
        for name in table.columns
        if (values := [row.fields[name] for row in table.rows if not is_empty(row.fields[name])])
    }
    plan = CardPlan({role: name for role, name in table.roles.items() if name})
    if "count" in table.columns:
        plan.parts["count"] = "count"
    for name, values in list(cells.items()):
        is_links = all(shown(value).startswith(("http://", "https://")) for value in values)
        is_numbered = table.headings.get(name) == "" and values == list(range(len(table.rows)))
        if name in plan.parts.values():
            del cells[name]
        elif name in table.hidden or plain(name) in _BEHIND_THE_SCENES or is_links or is_numbered:
            plan.left_off.append(name)
            del cells[name]
    for role in ("picture", *ROLES):
        is_open = role not in (*plan.parts, *table.roles, "count")
        if is_open and (found := _column_for(role, cells, plan, table)):
            plan.parts[role] = found
            del cells[found]
    if cells and not {"name", "text"} & plan.parts.keys():  # such as a playing card's rank
        plan.parts["name"] = next(iter(cells))
        del cells[plan.parts["name"]]
    for name, values in cells.items():
        _place_of_other(name, values, plan, table).append(name)
    return plan


def summary(plan: CardPlan, table: Table) -> str:
    def heading(name: str) -> str:
        return quoted(table.headings.get(name) or name)

    choices = [f"{role} from {heading(plan.parts[role])}" for role in ROLES if role in plan.parts]
    sentences = [f"the card takes its {listed(choices)}"] if choices else []
    if "count" not in plan.parts:
        sentences.append("each row is one copy")
    if others := [
        name for name in table.columns if name in (*plan.stats, *plan.details, *plan.ticks)
    ]:
        sentences.append(f"it also shows {listed(map(heading, others))}")
    if plan.left_off:
        sentences.append(f"it leaves off {listed(map(heading, plan.left_off))}")
    return "; ".join(sentences)


def _column_for(
    role: str, cells: dict[str, list[Value]], plan: CardPlan, table: Table
) -> str | None:
    texts = {name: list(map(shown, values)) for name, values in cells.items()}
    headed = headed_as(role, list(cells))
    if role == "picture":
        files = [name for name in cells if _mostly([PICTURE_FILE.search(t) for t in texts[name]])]
        # German decks have an `Art` too, which is their type.
        return next(
            iter(
                [name for name in headed if name in files]
                + files
                + [n for n in headed if plain(n) != "art"]
            ),
            None,
        )
    if role == "flavour" and "text" in plan.parts:
        headed += [name for name in cells if plain(name) in _DESCRIPTIONS]
    if role == "type":
        headed += [name for name in cells if plain(name) == "art" and _is_few(texts[name])]
    if role == "cost":
        headed = [name for name in headed if max(map(len, texts[name])) <= 2 * _LONGEST_STAT]
    if role == "name":
        headed = [n for n in headed if n == "name" or not all(map(is_number, cells[n]))]
    if headed:
        return headed[0]
    if role == "text":
        prose = [n for n in cells if _mean_length(texts[n]) >= _SHORTEST_PROSE and not role_of(n)]
        return max(prose, key=lambda name: sum(map(len, texts[name])), default=None)
    if role == "type":
        unheaded = [name for name in cells if table.headings.get(name) == ""]
        few = [n for n in unheaded if _is_few(texts[n]) and not any(map(is_number, cells[n]))]
        return max(few, key=lambda name: len(texts[name]), default=None)
    return None


def _place_of_other(name: str, values: list[Value], plan: CardPlan, table: Table) -> list[str]:
    texts = list(map(shown, values))
    if table.headings.get(name) != "" and all(text.lower() in _TICKS for text in texts):
        return plan.ticks
    is_short = max(map(len, texts)) <= _LONGEST_STAT
    is_numeric = _mostly([re.search(r"\d|^.$", text) for text in texts])
    has_words = any(re.search(r"[^\W\d_]{4}", text) for text in texts)
    return plan.stats if is_short and is_numeric and not has_words else plan.details


def _mostly(found: list[Value]) -> bool:
    return 2 * sum(map(bool, found)) > len(found)


def _mean_length(texts: list[str]) -> float:
    return sum(map(len, texts)) / len(texts)


def _is_few(texts: list[str]) -> bool:
    kinds = len(set(texts))
    return kinds <= min(_MOST_TYPES, len(texts) * 2 / 3) and _mean_length(texts) < _SHORTEST_PROSE
