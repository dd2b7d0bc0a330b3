"""A cost, such as `2WW` or `wood wood stone`, as a row of the game's symbols."""

from __future__ import annotations

from punchboard.drawing.nodes import Item
from punchboard.layout.element import ElementType, Job
from punchboard.layout.properties import Property, positive_mm
from punchboard.layout.running_text import warn_at
from punchboard.layout.symbol_art import SymbolArt, lettered, setting_of, symbol_art
from punchboard.model.colours import BLACK, parse_colour
from punchboard.model.geometry import Box
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.source import one_of
from punchboard.model.values import shown
from punchboard.text.placing import SHARE_BEFORE
from punchboard.text.symbols import parts_of
from punchboard.world.vocabulary import Symbol

_SMALLEST_MM = 2.0


def _pips(job: Job, *, quietly: bool) -> list[SymbolArt]:
    setting, cost, symbols = setting_of(job), job["value"], job.world.vocabulary.symbols
    pips = []
    for use in symbols.pips(cost):
        job.painter.count(1, job.element)
        typed = cost[use.start : use.end]
        name = parts_of(typed)[1]
        if symbols and not (use.token or name.isdigit() or quietly):
            warn_at(job, "value", symbols.unknown(typed))
        art = symbol_art(setting, use) if use.token else None
        pips.append(art or lettered(setting, name, Symbol("text", name, fill=job["fill"])))
    return pips


def _width(job: Job, pips: list[SymbolArt]) -> float:
    """At their full size."""
    widths = (job["size"] * pip.view.width / pip.view.height + job["gap"] for pip in pips)
    return float(max(0.0, sum(widths) - job["gap"]))


def _draw(job: Job) -> list[Item]:
    pips, box = _pips(job, quietly=False), job.box
    if not pips:
        return []
    width = _width(job, pips)
    scale = min(1.0, box.width / width, box.height / job["size"])
    height = job["size"] * scale
    if height < min(_SMALLEST_MM, job["size"]) - 0.01:
        job.tolerate(
            Fault(f"these pips fit only at {height:.1f} mm, too small to read; enlarge the box")
        )
    x = box.x + (box.width - width * scale) * SHARE_BEFORE[job["align"]]
    items = []
    for pip in pips:
        where = Box(
            x, box.centre[1] - height / 2, height * pip.view.width / pip.view.height, height
        )
        items.append(pip.placed(where, job["color"]))
        x = where.right + job["gap"] * scale
    return items


def _measure(job: Job, width: float) -> Size:
    return Size(min(width, _width(job, _pips(job, quietly=True))), job["size"])


PIPS = ElementType(
    {
        "value": Property(shown, "", required=True),
        "size": Property(positive_mm, 5.0),
        "gap": Property(parse_mm, 0.4),
        "align": Property(one_of("left", "center", "right"), "left"),
        "color": Property(parse_colour, BLACK),
        "fill": Property(parse_colour),
    },
    _draw,
    _measure,
)
