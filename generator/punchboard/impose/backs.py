"""Where a back goes, so that the cut piece turns over like the page of a book."""

from __future__ import annotations

from punchboard.impose.sheets import Placement
from punchboard.model.geometry import Box
from punchboard.model.settings import PrintSettings
from punchboard.model.sizes import Size


def turns_sideways(settings: PrintSettings) -> bool:
    """Whether the printer turns the sheet about its upright axis, as the page is viewed."""
    width, height = settings.paper.size
    return (height >= width) == (settings.flip == "long")


def mirrored(box: Box, paper: Size, sideways: bool) -> Box:
    if sideways:
        return box._replace(x=paper.width - box.right)
    return box._replace(y=paper.height - box.bottom)


def behind(front: Placement, paper: Size, sideways: bool) -> Placement:
    """The same whether the paper is turned over or folded down the middle."""
    turn = (-front.turn if sideways else 180 - front.turn) % 360
    art = front.art and mirrored(front.art, paper, sideways)
    return front._replace(
        is_back=True, box=mirrored(front.box, paper, sideways), turn=turn, art=art
    )
