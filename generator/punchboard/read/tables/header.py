"""Which row of a sheet holds the headings, if any does."""

from __future__ import annotations

import re
from itertools import pairwise

from punchboard.read.headings import PICTURE_FILE, role_of
from punchboard.read.tables.grid import Grid, GridRow
from punchboard.read.tables.numbers import amount_of
from punchboard.read.tables.reading import Reading

_SEARCHED = 20
_LONGEST_HEADING = 30
_SENTENCE = re.compile(r"(\S+ ){2,}\S+[.!?]")


def split_at_header(
    grid: Grid, given: int | None, reading: Reading
) -> tuple[GridRow | None, list[GridRow]]:
    """The headings and the rows below them. `given` is a row's number, or 0 for no headings."""
    lines = grid.lines
    if given is not None:
        header = next((line for line in lines if line.number == given), None)
        if given and header is None:
            reading.problems.error(
                grid.place(given), f"row {given} is empty, so it has no headings"
            )
        return header, [line for line in lines if line.number > given]
    if not lines:
        return None, []

    top = lines[:_SEARCHED]
    start = _known_header(top, reading.is_bare)
    is_sure = start is not None
    if start is None:
        start = _after_titles(top)
    first, note = lines[start], reading.problems.note
    if start:
        skipped = "row 1 was" if first.number == 2 else f"rows 1 to {first.number - 1} were"
        fix = reading.setting("header", str(lines[0].number))
        note(grid.place(), f"{skipped} skipped as a title; if that is wrong, give {fix}")
    if not is_sure and _is_data(first, lines[start + 1 : start + 200], reading.is_bare):
        fix = reading.setting("header", str(first.number))
        message = f"no row looks like headings, so the columns go by letter; if this is, give {fix}"
        note(grid.place(first.number), message)
        return None, lines[start:]
    if not is_sure and reading.is_bare:
        fix = reading.setting("header", "none")
        note(
            grid.place(first.number),
            f"this row was taken for headings; if it is a card, give {fix}",
        )
    return first, lines[start + 1 :]


def _known_header(lines: list[GridRow], is_bare: bool) -> int | None:
    """The row with the most headings that we know, if it stands where headings would."""
    known = [len({role_of(cell) for cell in line.filled} - {None}) for line in lines]
    widths = [len(set(line.filled)) for line in lines]
    starts_full = widths[0] == max(widths)
    if known[0] and starts_full and not _has_values(lines[0], known[0]):
        return 0
    if is_bare and (first := _first_of_several(lines, known)) is not None:
        return first
    for index in sorted(range(len(lines)), key=lambda index: -known[index]):
        if not known[index] or _has_values(lines[index], known[index]):
            continue
        is_wide = 2 * widths[index] > max(widths)
        is_after_gap = 0 < index < 4 and lines[index].number > lines[index - 1].number + 1
        if starts_full and index and not is_after_gap:
            # Below a full row, cards called "Cost" or "Story" are as likely as headings.
            if is_bare and known[index] >= min(3, max(2, widths[0])):
                return index
        elif known[index] > 1 or (is_wide and widths[index] >= max(widths[:index], default=0)):
            return index
    return None


def _first_of_several(lines: list[GridRow], known: list[int]) -> int | None:
    """Headings with rows of their own are no title, though a table below them has better ones."""
    for index, (line, below) in enumerate(pairwise(lines[: known.index(max(known))])):
        is_wide = known[index] > 1 or len(line.filled) > 2
        has_rows = below.number == line.number + 1 and len(below.filled) > 1
        is_followed = has_rows and known[index + 1] < 2 and (known[index] > 1 or _has_values(below))
        if is_wide and is_followed and not _has_values(line, known[index]):
            return index
    return None


def _after_titles(lines: list[GridRow]) -> int:
    """A title has one cell. Lines such as `Version, 3` have two, and an empty row after them."""
    widths = [len(line.filled) for line in lines]
    start = 0
    for index, (line, below) in enumerate(pairwise(lines)):
        if widths[index] > 2 or widths[index] == max(widths):
            break
        has_gap = below.number > line.number + 1
        if has_gap or (widths[index] == 1 and start == index and widths[index + 1] == max(widths)):
            start = index + 1
    return start


def _has_values(line: GridRow, known: int = 0) -> bool:
    numbers = [amount for cell in line.filled if (amount := amount_of(cell)) is not None]
    # Headings may count players or levels: 2, 3, 4.
    steps = {b - a for a, b in pairwise(numbers)}
    is_series = steps == {1} or (len(numbers) > 2 and len(steps) == 1 and min(steps) > 0)
    has_numbers = (
        bool(numbers) and not is_series and known < 2 and not (known and role_of(line.filled[0]))
    )
    return has_numbers or any(PICTURE_FILE.search(cell) for cell in line.filled)


def _is_data(first: GridRow, below: list[GridRow], is_bare: bool) -> bool:
    if _has_values(first):
        return True
    # Without known headings or numbers to go by, a game's own table is trusted to have headings.
    return is_bare and (
        all(len(line.filled) == 1 for line in (first, *below))
        or any(len(cell) > _LONGEST_HEADING or _SENTENCE.fullmatch(cell) for cell in first.cells)
        or any(
            cell and line.cell(column) == cell and line.cells != first.cells
            for column, cell in enumerate(first.cells)
            for line in below
        )
    )
