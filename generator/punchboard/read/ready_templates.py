"""A ready template finds its fields under the headings that the automatic card knows."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from punchboard.model.colours import parse_colour
from punchboard.model.game import AliasedDict, Component
from punchboard.model.problems import Fault
from punchboard.model.values import is_empty, shown
from punchboard.model.wording import listed, quoted
from punchboard.read.headings import ROLES, headed_as, hinted_role, plain
from punchboard.read.tables.reading import Reading

FIELDS = {
    "builtin:creature": "name cost type text flavour attack health image icon color",
    "builtin:trading-card": "name cost type text flavour attack health image icon color",
    "builtin:event": "name type text flavour image icon color",
    "builtin:resource": "name amount text icon color",
    "builtin:playing-card": "rank suit color",
    "builtin:token": "name icon color",
    "builtin:hex-tile": "name number icon color",
}
# For the fields that are no part of the automatic card, as `plain` leaves them.
_HEADINGS = {
    "color": "color colour couleur farbe",
    "attack": "attack atk att power strength damage attaque force angriff starke ataque fuerza",
    "health": "health hp life hitpoints toughness vie pv pointsdevie leben lebenspunkte vida salud",
    "amount": "amount value valeur wert valor",
    "rank": "rank value rang valeur wert valor",
    "suit": "suit enseigne palo",
    "number": "number num no numero nummer zahl",
    # An unknown icon stops a build, so the heading must leave no doubt.
    "icon": "icon gameicon iconname icone icono",
}
_NEVER_DRAWN = ("id", "count", "tags", "back")


def adopt_columns(component: Component, reading: Reading) -> None:
    """Gives its rows each field that they lack as an alias, and says what is left over."""
    template = component.template
    if template is None or template.name not in FIELDS:
        return
    fields = FIELDS[template.name].split()
    own = {field: component.aliases.get(field, field) for field in fields}
    taken = {*own.values(), *component.hidden}
    free = [name for name in component.columns if name not in taken]
    adopted = {}
    # `Colour` may also be a type, so colours choose first.
    for field in sorted(fields, key=lambda field: field != "color"):
        is_there = own[field] in component.columns or field in component.derive
        if not is_there and field not in reading.values:
            fitting = (n for n in _candidates(field, free, component) if n in free)
            if column := next((n for n in fitting if _suits(field, n, component, reading)), None):
                adopted[field] = column
                free.remove(column)
    if adopted:
        component.aliases = aliases = component.aliases | adopted
        for row in component.rows:
            row.fields, row.places = (
                AliasedDict(row.fields, aliases),
                AliasedDict(row.places, aliases),
            )
    filled = (n for n in free if any(not is_empty(row.fields[n]) for row in component.rows))
    if ignored := [name for name in filled if name not in (*_NEVER_DRAWN, "name")]:
        reading.problems.note(
            template.place,
            f"{template.name} ignores {listed(map(quoted, ignored))}, as it draws only "
            f"{listed(fields)}; to leave a column off without this note, list it under "
            "`columns: {hide: [...]}`",
        )


def _candidates(field: str, free: list[str], component: Component) -> list[str]:
    role = "picture" if field == "image" else field
    if role in component.roles:
        return [component.roles[role]]
    if field in _HEADINGS:
        return [name for word in _HEADINGS[field].split() for name in free if plain(name) == word]
    assert role in ROLES
    return [*headed_as(role, free), *(name for name in free if hinted_role(name) == role)]


def _suits(field: str, column: str, component: Component, reading: Reading) -> bool:
    """A guess must not turn a game that builds into one that does not."""
    tests: dict[str, Callable[[str], object]] = {
        "color": parse_colour,
        "image": partial(_find, reading),
    }
    try:
        for row in component.rows if field in tests else ():
            if text := shown(row.fields[column]):
                tests[field](text)
    except Fault:
        return False
    return True


def _find(reading: Reading, name: str) -> None:
    if not reading.draft:
        reading.files.find(name)
