"""Elements that hold others: a group, and the use of a named part."""

from __future__ import annotations

from collections.abc import Sequence

from punchboard.drawing.nodes import Group, Item
from punchboard.elements.shapes import PANEL, panel
from punchboard.expressions.scope import Scope
from punchboard.layout.element import Element, ElementType, Job, PropertyFault
from punchboard.layout.properties import Property, pair
from punchboard.model.geometry import Box, Matrix, fitted
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.values import Value, as_text, described
from punchboard.model.wording import quoted, suggestion


def _inside(job: Job, elements: Sequence[Element], scope: Scope) -> list[Item]:
    """Measured from the top left of the box, or in the units of `view`, scaled to fit the box."""
    box = job.box
    frame, matrix = job.frame.inside(box), Matrix.move(box.x, box.y)
    if job["view"] and min(box[2:]) > 0:
        view = Box(0, 0, *job["view"])
        target = fitted(view.width, view.height, box)
        matrix = Matrix.between(view, target)
        frame = job.frame.through(matrix)._replace(size=Size(*job["view"]))
    items = job.painter.paint(elements, scope, frame)
    return [Group(tuple(items), matrix)] if items and matrix != Matrix() else items


def _group(job: Job) -> list[Item]:
    return panel(job) + _inside(job, job.element.children, job.scope)


def _use(job: Job) -> list[Item]:
    name, parts = job["part"], job.element.parts
    if not name:
        return []
    if name not in parts:
        raise Fault(f"there is no part {quoted(name)}{suggestion(name, parts)}")
    part, given = parts[name], job["with"]
    for key in given:
        if key not in part.defaults:
            hint = suggestion(key, part.defaults) or "; list it under the part's own 'with'"
            raise PropertyFault("with", Fault(f"the part '{name}' takes no {quoted(key)}{hint}"))
    formula = job.element.formulas.get("with")
    scope = job.scope.with_locals(given, formula.names if formula else ())
    defaults = {key: value for key, value in part.defaults.items() if key not in given}
    return _inside(job, part.elements, job.painter.bind(defaults, scope))


def _arguments(value: Value) -> dict[str, Value]:
    if not isinstance(value, dict):
        raise Fault(f"expected names and values, as in {{size: 3}}, not {described(value)}")
    return value


GROUP = ElementType({"view": Property(pair), **PANEL}, _group, has_children=True)
USE = ElementType(
    {
        "part": Property(as_text, "", required=True),
        "with": Property(_arguments, {}),
        "view": Property(pair),
    },
    _use,
)
