"""How to print, in words: for the guide, the sheets' labels and the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from punchboard.model.settings import PrintSettings
from punchboard.model.wording import counted, listed, quoted
from punchboard.sheets.sections import PrintSection, Saving, crowded_decks, sides_of


def how_to_print(sections: Sequence[PrintSection], settings: PrintSettings) -> str:
    sides = sides_of(sections)
    if settings.paper.is_piece:
        bleed = f"{settings.bleed:g} mm of bleed" if settings.bleed else "no bleed"
        backs = " Each back follows its front, upright." * (sides > 1)
        return f"Each page is one face at its own size, with {bleed}.{backs}"
    start = f"Print on {settings.paper.name} paper at actual size (100%, not 'fit to page')"
    if sides > 1:
        return f"{start}, double-sided, flipping on the {settings.flip} edge."
    if any(sheet.front.fold for section in sections for sheet in section.sheets):
        return f"{start}, on one side. Fold on the dashed line, glue, then cut."
    return f"{start}, on one side."


def which_sides(sides: int, settings: PrintSettings) -> str:
    return f"double-sided ({settings.flip} edge)" if sides > 1 else "on one side"


def margin_advice(saving: Saving) -> str:
    return (
        f"If your printer can print to {saving.margin} mm from the edge, "
        f"--margin {saving.margin} saves {counted(saving.sheets, 'sheet')}."
    )


def drift_advice(sections: Sequence[PrintSection]) -> str:
    if not (decks := crowded_decks(sections)):
        return ""
    return (
        f"There is no room for a gutter beside {listed(quoted(deck.title) for deck in decks)}. "
        "If your printer's backs drift, --separate keeps other backs off them."
    )


def ranges(numbers: Iterable[int], dash: str = "–") -> str:
    """`3–6, 9`."""
    runs = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    ends = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{run[0]}{dash}{run[-1]}" if run[1:] else str(run[0]) for run in ends)
