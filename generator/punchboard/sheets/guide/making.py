"""What it takes to make a game: steps, tools and time, worked out from its sheets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.impose.sheets import Sheet
from punchboard.model.game import Component, Game
from punchboard.model.wording import counted
from punchboard.pieces.nets.folded import die_faces
from punchboard.sheets.sections import PrintSection

# Rough minutes of work, for someone with a knife and a ruler.
_A_SHEET = 2.5
_A_STRAIGHT_PIECE = 0.1
_A_CURVED_PIECE = 0.75
_A_FOLD = 0.75
_A_JOINED_SHEET = 2.0
_A_MOUNTED_SHEET = 3.0

_BACKING = (
    "Join the sheets from A1, each over its neighbours' marked strips, and glue the whole onto one "
    "large sheet of card, so that no joint can bend."
)
_STEPS = {
    "standee": (
        "Score the dashed lines, then cut round the outline.",
        "Fold at the top, with the pictures outside, and turn both ends inwards.",
        "Glue the base over the hatched tab.",
    ),
    "die": (
        "Score the dashed lines, then cut round the outline.",
        "Crease every fold away from the print.",
        "Glue the tabs inside, one at a time, and close the last face.",
    ),
    "tuck": (
        "Score the dashed lines, then cut the solid ones.",
        "Crease every fold away from the print.",
        "Glue the hatched tab inside the far wall, and let it dry.",
        "At each end, fold the small flaps in, and tuck the lid in over them.",
    ),
    "tuck in parts": (
        "Score the dashed lines, then cut out each part.",
        "Glue the parts together by their hatched tabs, to make the net in the picture.",
        "Crease every fold away from the print, and glue the last tab inside the far wall.",
        "At each end, fold the small flaps in, and tuck the lid in over them.",
    ),
    "tray": (
        "Score the dashed lines, then cut the solid ones.",
        "Fold the four walls away from the print.",
        "Glue each corner tab inside the next wall. Make the lid and the base alike.",
    ),
    "tray in parts": (
        "Score and cut the walls. Fold each plain hem inside, and glue it flat.",
        "Join four walls in a ring by their end tabs, and fold the long tabs inwards.",
        "Join the top's sheets if it has several, trim it, and glue it onto the long tabs.",
        "Line it with thick board, {liner}. Make the base in the same way.",
    ),
}


class Printout(NamedTuple):
    """One component, as it comes off the printer."""

    component: Component
    cutouts: list[Cutout]
    sheets: list[Sheet]
    is_tiled: bool

    @property
    def has_steps(self) -> bool:
        return bool(self.form) or self.is_tiled

    @property
    def form(self) -> str:
        """The way that it is folded, or "" if it lies flat."""
        if self.component.kind != "box":
            return self.component.kind if self.component.kind in _STEPS else ""
        names = {cutout.name for cutout in self.cutouts}
        if names <= {"", "base"}:
            return "tray" if "base" in names else "tuck"
        return "tray in parts" if "lid top" in names else "tuck in parts"


def jobs_of(sections: Sequence[PrintSection]) -> list[Printout]:
    return [
        Printout(c, section.cutouts_of(c), section.sheets_with(c), section.is_tiled(c))
        for section in sections
        for c in section.holdings
    ]


def summary(job: Printout) -> str:
    """All that a flat piece needs, in order. Anything more has its own steps."""
    component, first = job.component, job.cutouts[0]
    if component.kind == "booklet":
        if any(sheet.back for sheet in job.sheets):
            return "Stack with the cover outside, cut at the marks, fold in half and staple."
        return "The pages are in reading order. Cut at the marks and staple."
    if job.has_steps:
        return "See “Put together”."
    steps = []
    if any(sheet.front.fold for sheet in job.sheets):
        steps.append("Fold on the dashed line and glue the halves together.")
    elif any(sheet.front.placements[0].is_back for sheet in job.sheets):
        steps.append("Glue the sheet of backs behind the fronts, matching their marks.")
    if component.stock == "mount" and any(sheet.back for sheet in job.sheets):
        steps.append("Use thick card, or print with --layout fold and glue them round board.")
    elif component.stock == "mount":
        steps.append("Glue onto thick board.")
    if component.kind == "spinner":
        steps.append("Cut out, and fix the arrow loosely to the middle with a split pin.")
    else:
        steps.append("Cut on the outlines." if first.front.guides else "Cut at the marks.")
    return " ".join(steps)


def steps(job: Printout) -> list[str]:
    """For what is folded, or joined from several sheets."""
    component = job.component
    if job.form == "tray in parts":
        width, height = (int(side) - 2 for side in job.cutouts[-5].front.size)
        return [step.format(liner=f"{width} x {height} mm") for step in _STEPS[job.form]]
    if job.form:
        return [*[_BACKING] * job.is_tiled, *_STEPS[job.form]]
    has_back = any(sheet.front.placements[0].is_back for sheet in job.sheets)
    return [
        "Trim the top and left edge of every sheet at its marks.",
        "Start from A1, and glue each sheet over its neighbours' strips, up to the arrow tips.",
        *["Glue the whole onto thick board, and dry it under books."]
        * (component.stock == "mount"),
        "Trim the right and bottom edges.",
        *["Join the sheets marked 'reverse' in the same way, and glue them behind."] * has_back,
    ]


def stand_in(component: Component, game: Game) -> str:
    """What will do instead of an optional part."""
    if component.kind == "die":
        faces = die_faces(component, game)
        if faces == list(range(1, len(faces) + 1)):
            return f"Any {len(faces)}-sided die will do."
    return {
        "standee": "Pawns from another game will do.",
        "token": "Coins or counters will do.",
        "money": "Another game's money or chips will do.",
        "booklet": "It can be read on a screen.",
    }.get(component.kind, "")


def tools(jobs: Sequence[Printout]) -> list[str]:
    is_folded = any(job.form for job in jobs)
    is_mounted = any(job.component.stock == "mount" or job.form == "tray in parts" for job in jobs)
    is_joined = any(job.is_tiled or any(sheet.front.fold for sheet in job.sheets) for job in jobs)
    needs = {
        "a craft knife": True,
        "a steel ruler": True,
        "a cutting mat": True,
        "scissors": any(cutout.front.guides for job in jobs for cutout in job.cutouts),
        "an empty ballpoint pen to score folds": is_folded,
        "glue": is_folded or is_mounted or is_joined,
        "thick board": is_mounted,
        "a stapler": any(job.component.kind == "booklet" for job in jobs),
    }
    return [tool for tool, is_needed in needs.items() if is_needed]


def minutes(sections: Sequence[PrintSection]) -> float:
    total = 0.0
    for section in sections:
        for sheet in section.sheets:
            total += _A_SHEET + _A_MOUNTED_SHEET * (section.stock == "mount")
            total += _A_JOINED_SHEET * bool(sheet.front.tile or sheet.front.fold)
            for key in sheet.keys:
                guides = section.cutouts[key].front.guides
                total += (
                    _A_CURVED_PIECE + _A_FOLD * len(guides.folds) if guides else _A_STRAIGHT_PIECE
                )
    return total


def duration(minutes: float) -> str:
    """To ten minutes, or to half an hour, since it is only a guess."""
    if minutes < 55:
        return f"{max(10, round(minutes / 10) * 10)} minutes"
    hours, half = divmod(round(minutes / 30), 2)
    return f"{hours}½ hours" if half else counted(hours, "hour")
