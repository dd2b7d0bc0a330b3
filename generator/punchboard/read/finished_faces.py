"""Cards whose pictures are their whole faces, as `builtin:picture` draws them."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import cache

from punchboard.model.game import AliasedDict, Component, Reference, Row
from punchboard.model.lengths import millimetres
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.source import Section
from punchboard.model.values import Flag, exact, is_empty, shown
from punchboard.model.wording import quoted
from punchboard.read.cell_kinds import is_picture_file
from punchboard.read.face_sizes import Measure, bleed_within, likely_size, standard_size
from punchboard.read.headings import is_bookkeeping, words_in
from punchboard.read.held_pictures import HELD_PICTURE, page_sizes
from punchboard.read.tables.face_files import names_faces
from punchboard.read.tables.reading import Reading

PICTURE_TEMPLATE = "builtin:picture"

_BACKS = {"back", "reverse", "verso", "dos", "ruckseite", "reverso"}
_SAMPLE = 20
_LEAST_CROP_TOLD = 0.03


def fit_finished_faces(component: Component, section: Section, reading: Reading) -> None:
    """Gives such a component its template, its size, and each picture's bleed and turn."""
    given = component.template.name if component.template else None
    is_candidate = given == PICTURE_TEMPLATE or (given is None and component.kind == "card")
    if not is_candidate or not component.size:
        return
    pictures = _Pictures(reading)
    rows = section.nodes.get("rows")
    is_files = rows is not None and isinstance(rows.content, str) and names_faces(rows.content)
    sides = _picture_columns(component)
    if "image" not in sides or not (given or is_files or _is_finished(component, sides, pictures)):
        return
    component.template = component.template or Reference(PICTURE_TEMPLATE, component.place)
    if "back" in sides and "back" not in section:
        component.back = component.template
    # A released game's cards keep the size that they had.
    if "size" not in section and (is_files or reading.is_bare):
        sizes = Counter(map(likely_size, pictures.measures(component.rows, sides["image"])))
        component.size = next((size for size, _ in sizes.most_common(1)), component.size)

    aliases = {side: name for side, name in sides.items() if side not in component.columns}
    component.aliases = component.aliases | aliases
    for row in component.rows:
        row.fields = AliasedDict(row.fields, component.aliases)
        row.places = AliasedDict(row.places, component.aliases)
        for side in sides:
            _fit(row, side, component.size, pictures)
    component.columns = list(dict.fromkeys([*component.columns, *component.rows[0].fields]))
    if reading.is_bare:
        bleed = component.rows[0].fields["image_bleed"]
        reading.problems.note(
            component.place,
            f"the pictures were taken for finished faces of {component.size}, with "
            f"{f'{millimetres(float(bleed))} mm of' if bleed else 'no'} bleed in them; to change "
            "that, give --size" + ", or --column picture=HEADING for a frame" * (not is_files),
        )


class _Pictures:
    def __init__(self, reading: Reading) -> None:
        self.problems = reading.problems
        self._files = reading.files
        self.measure = cache(self._measure)
        self._pages = cache(lambda name: page_sizes(self._read(name), name))

    def measures(self, rows: list[Row], column: str) -> list[Measure]:
        found = (self.measure(shown(row.fields[column])) for row in rows[:_SAMPLE])
        return [measure for measure in found if measure]

    def _measure(self, name: str) -> Measure | None:
        """None for an SVG, and for a picture whose fault will be reported where it is drawn."""
        from punchboard.drawing.picture_files import header_of  # A plain deck is spared Pillow.

        held = HELD_PICTURE.fullmatch(name)
        with suppress(Fault, ValueError, IndexError):
            if held and held["file"].lower().endswith(".pdf"):
                size, trim = self._pages(held["file"])[int(held["part"]) - 1]
                return Measure(size, True, trim)
            return Measure(Size(*header_of(self._read(name), name).size))
        return None

    def _read(self, name: str) -> bytes:
        return self._files.read(self._files.find(name))


def _picture_columns(component: Component) -> dict[str, str]:
    """The columns for `image` and `back`."""
    sides: dict[str, str] = {}
    for name in sorted(component.columns, key=lambda name: name not in ("image", "back")):
        cells = [text for row in component.rows[:_SAMPLE] if (text := shown(row.fields[name]))]
        are_pictures = all(is_picture_file(c) or HELD_PICTURE.fullmatch(c) for c in cells)
        side = "image" if _BACKS.isdisjoint(words_in(name)) else "back"
        is_there = bool(cells) or (
            name == "back" and any(row.fields[name] for row in component.rows)
        )
        if is_there and are_pictures and name not in component.hidden:
            sides.setdefault(side, name)
    return sides


def _is_finished(component: Component, sides: dict[str, str], pictures: _Pictures) -> bool:
    """It has only pictures and counts. Names may go with pictures of just a card's size."""
    others = {
        name
        for name in component.columns
        if name not in (*sides.values(), *component.hidden, "count") and not is_bookkeeping(name)
        if any(not is_empty(row.fields[name]) for row in component.rows)
    }
    has_all = all(row.fields[sides["image"]] for row in component.rows)
    if component.roles.get("picture") or component.derive or others - {"name"} or not has_all:
        return False
    measures = pictures.measures(component.rows, sides["image"]) if others else []
    is_card = (m.size.width != m.size.height and standard_size(m) for m in measures)
    return not others or (bool(measures) and all(is_card))


def _fit(row: Row, side: str, card: Size, pictures: _Pictures) -> None:
    """What the row says for itself stands."""
    name, place = shown(row.fields[side]), row.place_of(side)
    if not name:
        pictures.problems.warning(place, f"{row.label}: it has no {side}, so that side is blank")
    measure = pictures.measure(name) if name else None
    is_turned = bool(measure and measure.lies_across(card))
    measure = measure.turned() if measure and is_turned else measure
    bleed = bleed_within(measure, card) if measure else 0.0
    if measure and bleed is None and is_empty(row.fields.get(f"{side}_bleed")):
        shapes = measure.size.width / measure.size.height, card.width / card.height
        if (lost := 1 - min(shapes) / max(shapes)) > _LEAST_CROP_TOLD:
            message = f"{lost:.0%} of {quoted(name)} is cropped, as its shape is not {card}"
            pictures.problems.warning(place, f"{message}; give the cards another size")
    found = {
        "bleed": exact(Fraction(str(bleed or 0))),
        "turned": Flag("yes" if is_turned else "no"),
    }
    for key, value in found.items():
        if is_empty(row.fields.get(f"{side}_{key}")):
            row.fields[f"{side}_{key}"] = value
