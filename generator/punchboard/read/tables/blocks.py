"""The separate tables of one sheet: side by side, or one under another."""

from __future__ import annotations

import re
from itertools import groupby
from typing import NamedTuple

from punchboard.model.wording import quoted
from punchboard.read.cell_kinds import has_words, is_path, is_picture_file, is_sentence
from punchboard.read.headings import identifier, role_of
from punchboard.read.tables.grid import Grid, GridRow, letters
from punchboard.read.tables.numbers import amount_of
from punchboard.read.tables.reading import Reading

_TALLY = re.compile(
    r"%|\b(totals?|count|cards|sum|share|percent|average|avg|mean|summary|stat|summe|anteil)\b",
    re.IGNORECASE,
)
_LONGEST_HEADING = 30
_ROWS_TO_JUDGE_BY = 10
_MOST_TABLES = 100
_WIDEST_TALLY = 4


class TableBlock(NamedTuple):
    """One table. Its cells stay in the columns that they have in the sheet."""

    header: GridRow
    lines: list[GridRow]

    def only(self, columns: set[int]) -> TableBlock:
        def kept(line: GridRow) -> GridRow:
            cells = line.cells[: max(columns) + 1]
            return GridRow(line.number, [c if at in columns else "" for at, c in enumerate(cells)])

        return TableBlock(
            kept(self.header), [line for line in map(kept, self.lines) if line.filled]
        )

    @property
    def roles(self) -> set[str | None]:
        return set(map(role_of, self.header.filled)) - {None}

    @property
    def headings(self) -> set[str]:
        return set(map(identifier, self.header.filled))


def blocks_of(grid: Grid, whole: TableBlock, reading: Reading) -> list[TableBlock]:
    """The tables of cards, the main one first."""
    beside = _side_by_side(grid, whole, reading)
    return [block for table in beside for block in _stacked(grid, table, reading)]


def _side_by_side(grid: Grid, whole: TableBlock, reading: Reading) -> list[TableBlock]:
    runs = _runs_of_columns(whole)
    adjoining = _adjoining_tally(whole, runs[-1]) if runs else set()
    if adjoining:
        runs[-1:] = runs[-1] - adjoining, adjoining
    if not 1 < len(runs) <= _MOST_TABLES:
        return [whole]
    parts = [(run, whole.only(run)) for run in runs]
    kept, main = max(parts, key=lambda part: (len(part[1].roles), _cells_under_headings(part[1])))
    others = []
    for run, part in parts:
        if part is main:
            continue
        where = f"column {letters(min(run))}"
        if len(run) > 1:
            where = f"columns {letters(min(run))} to {letters(max(run))}"
        place = grid.place(whole.header.number, min(run))
        is_apart = run == adjoining or _stands_apart(part, main)
        is_alike = len(part.headings & main.headings) > 1
        if "name" in part.roles and (is_alike or (is_apart and not _sums_up(part, main))):
            reading.problems.note(place, f"the table in {where} was read as more cards")
            others.append(part)
        elif is_apart:
            first = (part.header if part.header.filled else part.lines[0]).filled[0]
            remedy = "" if run == adjoining else "remove the empty column beside it, or "
            reading.problems.note(
                place,
                f"what is in {where} ({quoted(first)}) was left off, as a separate table; to keep "
                f"it, {remedy}give {reading.untidy}",
            )
        else:
            kept = kept | run
            if _may_be_a_list(part, main):
                reading.problems.note(
                    place,
                    f"what is in {where} prints on the cards beside it; if it is a list of other "
                    "cards, move it to a sheet of its own",
                )
    return [whole.only(kept), *others]


def _runs_of_columns(whole: TableBlock) -> list[set[int]]:
    """Those with something in them, parted wherever one is empty from top to bottom."""
    lines = (whole.header, *whole.lines)
    used = sorted({at for line in lines for at, cell in enumerate(line.cells) if cell})
    runs = groupby(enumerate(used), lambda pair: pair[1] - pair[0])
    return [{column for _, column in run} for _, run in runs]


def _adjoining_tally(whole: TableBlock, run: set[int]) -> set[int]:
    """The last columns, if they hold a short table of totals with no empty column before it."""
    columns = sorted(run)
    for width in range(2, min(_WIDEST_TALLY, len(columns) - 2) + 1):
        last = set(columns[-width:])
        part = whole.only(last)
        if not 1 < len(part.lines) < len(whole.lines):
            continue
        main = whole.only(run - last)
        rows = [line.cells[min(last) :] for line in part.lines[1:]]
        is_shaped = all(
            has_words(label) and any(rest) and not any(map(has_words, rest))
            for label, *rest in rows
        )
        is_unheaded = not any(part.header.cells[min(last) + 1 :])
        if is_shaped and (_sums_up(part, main) if is_unheaded else _is_tally(part, main)):
            return last
    return set()


def _cells_under_headings(block: TableBlock) -> int:
    return sum(len(line.filled) for line in block.lines) * bool(block.header.filled)


def _stands_apart(part: TableBlock, main: TableBlock) -> bool:
    """Whether its rows have nothing to do with the cards that they happen to lie beside."""
    own, cards = ({line.number for line in block.lines} for block in (part, main))
    cells = [cell for line in part.lines for cell in line.filled]
    if not own or own == cards or all(map(is_picture_file, cells)):
        return False
    if not part.header.filled or part.headings & main.headings:
        return True
    if part.roles - main.roles - {"type", "count"}:
        return False
    last = part.lines[-1]
    if own - cards == {last.number} and not any(map(has_words, last.filled)):
        return False  # That is only the total at the foot of the cards' own column.
    is_solid = max(own) - min(own) < len(own) and all(len(line.filled) > 1 for line in part.lines)
    is_labelled = all(has_words(line.filled[0]) for line in part.lines)
    is_tally = is_labelled and bool(_numeric_columns(part.lines))
    return (is_solid and is_tally and 1 < len(own) <= len(cards) / 2) or bool(own - cards)


def _may_be_a_list(part: TableBlock, main: TableBlock) -> bool:
    """Different words in each of the first few rows, and then nothing."""
    own, cards = ([line.number for line in block.lines] for block in (part, main))
    labels = {line.filled[0] for line in part.lines if has_words(line.filled[0])}
    is_headed_for_cards = any(map(role_of, part.header.filled[:1]))
    is_shorter = 1 < len(own) < len(cards) and own == cards[: len(own)]
    return is_shorter and len(labels) == len(own) and not is_headed_for_cards


def _stacked(grid: Grid, table: TableBlock, reading: Reading) -> list[TableBlock]:
    blocks = [TableBlock(table.header, [])]
    titles = []
    for at, line in enumerate(table.lines):
        above = blocks[-1]
        below = table.lines[at + 1 : at + 1 + _ROWS_TO_JUDGE_BY]
        has_title = len(above.lines) > 1 and _is_title(above.lines[-2], above.lines[-1], line)
        is_after_gap = has_title or (bool(above.lines) and line.number > above.lines[-1].number + 1)
        if len(blocks) > _MOST_TABLES or not _is_header(line, above, below, is_after_gap):
            above.lines.append(line)
            continue
        title = f", under the title {quoted(above.lines.pop().filled[0])}" if has_title else ""
        titles.append(title)
        blocks.append(TableBlock(line, []))
    kept = blocks[:1]
    for block, title in zip(blocks[1:], titles, strict=True):
        is_tally = _is_tally(block, blocks[0])
        verdict = "which only counts, and was skipped" if is_tally else "whose rows are cards too"
        reading.problems.note(
            grid.place(block.header.number),
            f"row {block.header.number} starts another table{title}, {verdict}; if that is "
            f"wrong, give {reading.untidy}",
        )
        kept += [] if is_tally else [block]
    return kept


def _is_tally(block: TableBlock, main: TableBlock) -> bool:
    """Totals by type and the like: after its first column, it has only such headings."""
    first, *others = block.header.filled
    groups = set(map(identifier, main.header.filled[1:]))
    is_by_group = role_of(first) == "type" or identifier(first) in groups or _TALLY.search(first)
    if role_of(first) in ("name", "text") or not is_by_group:
        return False
    if not all(_TALLY.search(h) or role_of(h) == "count" for h in others):
        return False
    # Words with a number of copies each are cards, unless they describe the other cards.
    return any(role_of(heading) != "count" for heading in others) or _sums_up(block, main)


def _sums_up(block: TableBlock, main: TableBlock) -> bool:
    """Whether most of its rows start with a word such as Total, or one that the cards have."""

    def singular(cell: str) -> str:
        return cell.casefold().removesuffix("s")

    known = {singular(cell) for line in (main.header, *main.lines) for cell in line.filled}
    labels = [line.filled[0] for line in block.lines]
    familiar = sum(singular(label) in known or bool(_TALLY.search(label)) for label in labels)
    return 2 * familiar > len(labels)


def _is_title(before: GridRow, line: GridRow, after: GridRow) -> bool:
    return len(line.filled) == 1 < len(after.filled) and line.number > before.number + 1


def _is_header(line: GridRow, above: TableBlock, below: list[GridRow], is_after_gap: bool) -> bool:
    """Labels that we know as headings, or that stand over numbers in a table of a new shape."""
    labels = line.filled
    if not above.lines or not below or len(labels) < 2 or not all(map(_is_label, labels)):
        return False
    if labels == above.header.filled and line.cells == above.header.cells:
        return False  # The same table goes on.
    headings = above.headings
    repeated = sum(identifier(label) in headings for label in labels)
    known = sum(identifier(label) in headings or bool(role_of(label)) for label in labels)
    if not is_after_gap:
        return repeated > 1 and 2 * known > len(labels)
    numeric = _numeric_columns(below)
    is_over_numbers = any(has_words(line.cell(column)) for column in numeric)
    is_new_shape = bool(numeric - _numeric_columns(above.lines[-_ROWS_TO_JUDGE_BY:]))
    covers = all(line.cell(at) for other in below[:1] for at, c in enumerate(other.cells) if c)
    is_named = "name" in map(role_of, labels)
    is_known = repeated > 1 or (known > 1 and (is_over_numbers or is_named)) or known > 3
    if known and is_over_numbers and covers and any(map(_TALLY.fullmatch, labels[1:])):
        return True
    heads_again = any(line.cell(at) and line.cell(at) == above.header.cell(at) for at in numeric)
    return is_known or heads_again or (is_over_numbers and is_new_shape and covers)


def _is_label(cell: str) -> bool:
    is_short = len(cell) <= _LONGEST_HEADING
    return is_short and amount_of(cell) is None and not is_sentence(cell) and not is_path(cell)


def _numeric_columns(lines: list[GridRow]) -> set[int]:
    """Of the rows before the next empty one."""
    run = [line for at, line in enumerate(lines) if line.number == lines[0].number + at]
    cells = [(at, cell) for line in run for at, cell in enumerate(line.cells) if cell]
    return {at for at, _ in cells} - {at for at, cell in cells if amount_of(cell) is None}


def shared_names(names: dict[int, str], first: dict[int, str], naming: str) -> dict[int, str]:
    """A later table's columns, under the first one's headings wherever they mean the same.

    `naming` is the heading of the first table's names.
    """
    known = {role_of(name) or identifier(name): name for name in reversed(first.values())}
    known |= {identifier(name): name for name in first.values()}
    shared: dict[int, str] = {}
    for column, name in names.items():
        alike = known.get(identifier(name)) or known.get(role_of(name) or "") or name
        is_free = alike not in names.values() and alike not in shared.values()
        shared[column] = alike if is_free else name
    if naming and naming not in shared.values():
        place = next(column for column, name in first.items() if name == naming)
        if place in shared and shared[place] not in first.values():
            shared[place] = naming
    return shared
