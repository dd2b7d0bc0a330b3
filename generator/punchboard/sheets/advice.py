"""How to print and assemble, in words: for the first page and for the terminal."""

from __future__ import annotations

from collections.abc import Sequence

from punchboard.model.settings import PrintSettings
from punchboard.sheets.sections import PrintSection


def how_to_print(sections: Sequence[PrintSection], settings: PrintSettings) -> str:
    start = f"Print on {settings.paper.name} paper at actual size (100%, not 'fit to page')"
    if any(section.is_two_sided for section in sections):
        return f"{start}, double-sided, flipping on the {settings.flip} edge."
    if any(sheet.front.fold for section in sections for sheet in section.sheets):
        return f"{start}, on one side. Fold on the dashed line, glue, then cut."
    return f"{start}, on one side."


def how_to_make(section: PrintSection) -> str:
    component, cutouts = section.component, section.cutouts
    steps = []
    if section.is_tiled:
        steps.append(
            "Trim each sheet's top and left edges at the marks, and glue it up to the arrow "
            "tips on its neighbours, starting from A1."
        )
    if any(sheet.front.fold for sheet in section.sheets):
        steps.append("Fold on the dashed line and glue the halves together.")
    if component.stock == "mount":
        steps.append("Glue onto thick board.")
    if component.kind == "booklet":
        if section.is_two_sided:
            return "Cut at the marks, stack with the cover outside, fold in half and staple."
        return "The pages are in reading order. Cut at the marks and staple."
    if cutouts[0].panels:
        steps.append(
            "Cut the solid lines, score and fold the dashed ones, and glue the hatched tabs."
        )
    elif component.kind == "spinner":
        steps.append("Cut out, and fix the arrow loosely to the middle with a split pin.")
    elif cutouts[0].front.guides:
        steps.append("Cut on the outlines.")
    else:
        steps.append("Trim the edges." if section.is_tiled else "Cut at the crop marks.")
    return " ".join(steps)
