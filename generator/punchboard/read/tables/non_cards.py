"""Rows that only shape a list: the titles of its sections, and rows made ready but never used."""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from punchboard.read.cell_kinds import has_words, is_for_a_program, is_picture_file, is_sentence
from punchboard.read.headings import (
    NUMBERS,
    asks_how_many,
    headed_as,
    is_serial_heading,
    plain,
    role_of,
)
from punchboard.read.tables.blocks import TableBlock
from punchboard.read.tables.grid import GridRow
from punchboard.read.tables.numbers import amount_of

_DECORATED = re.compile(r"[-=~—–#>/]{2,}.*|#\s.*|[-=*~—–]+\s.*\s[-=*~—–]+")
_NUMBERED = re.compile(r"(\D{0,12})(\d{1,9})")
# What a formula or a tick box shows while its row is empty.
_NOTHING = re.compile(
    r"[-–—−_0\s.,:;/|·'\"()\[\]{}#%$€£☐]*|false|faux|falsch|falso|#\S{3,9}[!?A]"
    r"|(\S*[/\\])?\.\w{3,4}",
    re.IGNORECASE,
)
_SAMPLE = 200


class Verdicts(NamedTuple):
    """Rows by their numbers."""

    titles: list[int]
    unused: list[int]
    doubtful: list[int]  # these print


def judge_rows(block: TableBlock, skipped: set[int]) -> Verdicts:
    """`skipped` are the rows that are already known to be no cards."""
    lines = [line for line in block.lines if line.number not in skipped]
    naming = naming_column(TableBlock(block.header, lines))
    if naming is None or len(block.header.filled) < 2:
        return Verdicts([], [], [])
    unused, wordless = _unused(block.header, lines, naming)
    occupied = {block.header.number, *(line.number for line in block.lines)}
    lines = [line for line in lines if line.number not in unused]
    titles, doubtful = _titles(block.header, lines, naming, occupied)
    titles = sorted({*titles, *_titles_with_totals(block.header, lines)})
    doubtful += _afterthoughts(lines, occupied)
    return Verdicts(titles, sorted(unused), sorted({*doubtful, *wordless} - {*titles}))


def naming_column(block: TableBlock) -> int | None:
    """The one that tells the cards apart: their names, or failing that their first words."""
    header = block.header
    full = [line for line in block.lines[:_SAMPLE] if len(line.filled) > 1]
    headed = [header.cells.index(heading) for heading in headed_as("name", header.filled)]
    for column in (*headed, *(at for at, heading in enumerate(header.cells) if heading)):
        cells = [cell for line in full if (cell := line.cell(column))]
        words = {cell for cell in cells if has_words(cell) and not is_for_a_program(cell)}
        is_other = role_of(header.cells[column]) not in ("name", "text", None)
        if 2 * len(words) > len(cells) and not (
            is_other or is_serial_heading(header.cells[column])
        ):
            return column
    return None


def _unused(header: GridRow, lines: list[GridRow], naming: int) -> tuple[set[int], set[int]]:
    """Nameless rows that hold nothing of their own, and those that hold only a few numbers."""
    nameless = [line for line in lines if not line.cell(naming)]
    named = [line for line in lines if line.cell(naming)]
    if not nameless or not named:
        return set(), set()
    last = named[-1].number
    at_the_end = [line for line in nameless if line.number > last]
    unused = {line.number for line in nameless}
    for column in {at for line in nameless for at, cell in enumerate(line.cells) if cell}:
        heading = header.cell(column)
        is_headed_serial = is_serial_heading(heading) and plain(heading) not in NUMBERS
        # Plain numbers to the right of the names, such as ranks, are the cards' own.
        may_be_serial = column < naming or not named[0].cell(column).isdecimal()
        counts_up = may_be_serial and _counts_up([line.cell(column) for line in lines])
        used = {line.cell(column) for line in named}
        repeats = Counter(line.cell(column) for line in at_the_end)
        for line in nameless:
            cell = line.cell(column)
            is_serial = is_headed_serial or (counts_up and line.number > last)
            is_filled_down = 1 < repeats[cell] == len(at_the_end) and (
                not has_words(cell) or (cell in used and not _is_content(cell))
            )
            is_one_copy = cell == "1" and (role_of(heading) == "count" or asks_how_many(heading))
            if not (
                _NOTHING.fullmatch(cell)
                or (is_serial and _NUMBERED.fullmatch(cell))
                or (is_filled_down and line.number > last)
                or is_one_copy
            ):
                unused.discard(line.number)
    wordless = {line.number for line in nameless if not any(map(has_words, line.filled))}
    return unused, wordless - unused


def _is_content(cell: str) -> bool:
    return is_sentence(cell) or is_picture_file(cell)


def _counts_up(cells: list[str]) -> bool:
    numbers = [int(found[2]) for cell in cells if (found := _NUMBERED.fullmatch(cell))]
    return len(numbers) > 2 and all(after == before + 1 for before, after in pairwise(numbers))


def _titles(
    header: GridRow, lines: list[GridRow], naming: int, occupied: set[int]
) -> tuple[list[int], list[int]]:
    """Rows of one cell that head a section, and those that may do so or may be plain cards."""
    cards = [line for line in lines if len(line.filled) > 1]
    if not cards:
        return [], []
    lone = [line for line in lines if len(line.filled) == 1 and _may_be_a_title(line, header)]
    before_a_card = {line.number for line, after in pairwise(lines) if len(after.filled) > 1}
    heads = [line for line in lone if line.number in before_a_card]
    titles = {line.number for line in lone if _DECORATED.fullmatch(line.filled[0])}
    # A question or a prompt may well end with a colon.
    is_prompts = role_of(header.cell(naming)) == "text"
    titles |= {
        line.number
        for line in heads
        if _is_out_of_place(line, cards, naming) or (line.filled[0][-1] == ":" and not is_prompts)
    }

    # A list that parts all its cards with empty rows tells nothing by them.
    gaps_tell = 2 * sum(line.number - 1 not in occupied for line in cards) <= len(cards)
    parted = [line for line in heads if gaps_tell and line.number - 1 not in occupied]
    opening = [line for line in heads if line is lines[0]]
    is_rich = all(len(line.filled) > 2 for line in cards)
    # One such row alone is as likely to be a card.
    if len(sections := {line.number for line in (*opening, *parted)}) > 1:
        titles |= sections
    is_regular = len(lone) == len(heads) > 1 and len(cards) >= 2 * len(heads)
    if is_rich and is_regular and opening:
        titles |= {line.number for line in heads}
    suspects = lone if is_rich else (*opening, *parted)
    return sorted(titles), [line.number for line in suspects if line.number not in titles]


def _titles_with_totals(header: GridRow, lines: list[GridRow]) -> list[int]:
    """From the first row on, each row of a word and a count has the sum of the cards under it."""
    headings = headed_as("count", header.filled) or filter(asks_how_many, header.filled)
    counts = [header.cells.index(heading) for heading in headings]
    starts = [at for at, line in enumerate(lines) if len(line.filled) == 2]
    if not counts or len(starts) < 2 or starts[0] > 0:
        return []
    for start, end in pairwise([*starts, len(lines)]):
        total, *copies = (amount_of(line.cell(counts[0])) for line in lines[start:end])
        if len(copies) < 2 or total != sum(filter(None, copies)):
            return []
    return [lines[at].number for at in starts]


def _afterthoughts(lines: list[GridRow], occupied: set[int]) -> list[int]:
    """Thin rows after the last empty one, such as a footnote or an average."""
    gaps = [at for at, line in enumerate(lines) if at and line.number - 1 not in occupied]
    cards, last = (lines[: gaps[-1]], lines[gaps[-1] :]) if gaps else ([], [])
    widest = max((len(line.filled) for line in last), default=0)
    is_thin = widest <= 2 and all(len(card.filled) > widest for card in cards)
    return [line.number for line in last] if is_thin else []


def _may_be_a_title(line: GridRow, header: GridRow) -> bool:
    """A sentence or a picture is enough for a card. Titles stand at the left."""
    cell = line.filled[0]
    if _DECORATED.fullmatch(cell):
        return line.cells.index(cell) == 0 and not is_picture_file(cell)
    role = role_of(header.cell(line.cells.index(cell)))
    is_text = role == "text" and line.cells.index(cell) > 0
    return has_words(cell) and not (_is_content(cell) or is_text or role in ("picture", "icon"))


def _is_out_of_place(line: GridRow, cards: list[GridRow], naming: int) -> bool:
    """It is left of the names, or is in capitals among names that are not."""
    cell = line.filled[0]
    column = line.cells.index(cell)
    sample = cards[:_SAMPLE]
    others = [other.cell(column) for other in sample if other.cell(column)]
    if column != naming:
        is_numbers = all(amount_of(c) is not None or _NUMBERED.fullmatch(c) for c in others)
        return column < naming and (is_numbers or all(card.cell(naming) for card in sample))
    is_shouted = cell.isupper() and len(cell) > 3 and cell[-1].isalpha()
    return is_shouted and not any(other.isupper() for other in others)
