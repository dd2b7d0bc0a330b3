"""A game's summary as lines of plain text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from punchboard.analysis.columns import spread_of
from punchboard.analysis.cost_model import FEWEST_CARDS, CostModel
from punchboard.analysis.summary import GameSummary, TableSummary
from punchboard.analysis.tallies import Bar, tidy
from punchboard.model.wording import counted, listed

_WIDTH = 96
_LONGEST_BAR = 30
_MOST_BARS = 16
_MOST_NAMED = 8


def lines_of(summary: GameSummary, encoding: str) -> Iterator[str]:
    yield summary.title
    block = "█" if encoding.lower().replace("-", "").startswith("utf") else "#"
    # One piece, such as a board or a rule book, has nothing to be compared with.
    tables = [t for t in (*summary.components.values(), *summary.tables.values()) if t.rows[1:]]
    if not tables:
        yield from ("", "There is nothing to count: no component or table has two rows or more.")
    for table in tables:
        rows = counted(len(table.rows), "row")
        yield from ("", f"{table.title}: {f'{table.amount} in {rows}' if table.amount else rows}")
        yield from (f"  {line}".rstrip() for line in _table(table, block))


def _table(table: TableSummary, block: str) -> Iterator[str]:
    spreads = [
        [
            column.name,
            *map(_number, spread_of(column.numbers).values()),
            str(sum(r.count for r in column.empty) or ""),
        ]
        for column in table.columns
        if column.kind == "number" and column.varies
    ]
    if spreads:
        yield ""
        yield from _aligned(
            [["Numbers", "least", "median", "mean", "most", "deviation", "empty"], *spreads]
        )
    if table.costs and _tells_rows_apart(table.curve, table):
        yield from _chart(
            f"Cost curve (mean {_number(spread_of(table.costs)['mean'])})", table.curve, block
        )
    if _tells_rows_apart(table.types, table):
        yield from _chart(f"By {table.type_column}", table.types, block)
    heading = "By repeated phrase" if table.are_keywords_guessed else "By keyword"
    yield from _chart(heading, table.keywords, block)
    yield from _chart("By symbol", table.symbols, block)
    shown_above = (table.type_column, table.cost_model and table.cost_model.column)
    choices = [
        c for c in table.columns if c.kind == "choice" and c.varies and c.name not in shown_above
    ]
    yield from [""] * bool(choices)
    for column in choices:
        counts = ", ".join(f"{_label(bar)} ({bar.copies})" for bar in column.bars)
        yield from textwrap.wrap(f"{column.name}: {counts}", _WIDTH, subsequent_indent="  ")
    if table.cost_model:
        yield ""
        yield from _prices(table.cost_model)


def _tells_rows_apart(bars: Sequence[Bar], table: TableSummary) -> bool:
    return any(len(bar.rows) < len(table.rows) for bar in bars)


def _prices(model: CostModel) -> Iterator[str]:
    fit = model.fit
    if not fit:
        reason = (
            f"that takes {FEWEST_CARDS} cards that can be compared, and this has {model.judged}"
            if model.verdict == "too few cards"
            else f"{model.column} does not follow the cards' numbers and keywords closely enough"
        )
        yield from textwrap.wrap(f"No prices are judged: {reason}.", _WIDTH)
        return
    weights = [
        [name, f"{round(weight, 2) + 0.0:+.2f}", " to ".join(map(_number, fit.interval(name)))]
        for name, weight in fit.weights.items()
    ]
    yield from _aligned(
        [
            [f"What makes up {model.column}", "adds", "95% interval"],
            ["(any card)", f"{round(fit.base, 2) + 0.0:+.2f}", ""],
            *weights,
        ]
    )
    yield from textwrap.wrap(
        f"This explains {fit.explained:.0%} of how {model.column} varies among "
        f"{counted(fit.size, 'card')}, and is typically off by {_number(fit.deviation)}. "
        "It assumes that each thing adds a fixed amount and that most cards are priced well. "
        "It cannot read the rest of a card's text, which may be the reason for its price.",
        _WIDTH,
    )
    if model.left_out:
        names = [row.label for row in model.left_out[:_MOST_NAMED]]
        if others := model.left_out[_MOST_NAMED:]:
            names.append(f"{len(others)} more")
        yield from textwrap.wrap(
            f"Not judged, for an X or for something that few cards have: {listed(names)}.",
            _WIDTH,
        )
    yield ""
    if not model.outliers:
        yield "No card is further from its price than chance would explain."
        return
    rows = [
        [
            card.row.label,
            _number(card.cost),
            _number(card.expected),
            "too cheap" if card.cost < card.expected else "too dear",
        ]
        for card in model.outliers
    ]
    yield from _aligned([["Furthest from their price", "costs", "expected", "looks"], *rows])


def _chart(heading: str, bars: Sequence[Bar], block: str) -> Iterator[str]:
    if not bars:
        return
    drawn, most = bars[:_MOST_BARS], max(bar.copies for bar in bars)
    yield from ("", heading)
    lines = _aligned([[f"  {_label(bar)}", str(bar.copies)] for bar in drawn], indent="")
    for line, bar in zip(lines, drawn, strict=True):
        yield f"{line}  {block * max(1, round(_LONGEST_BAR * bar.copies / most))}"
    if rest := bars[_MOST_BARS:]:
        yield from textwrap.wrap(
            "and " + ", ".join(f"{_label(bar)} ({bar.copies})" for bar in rest),
            _WIDTH, initial_indent="  ", subsequent_indent="  ", max_lines=3, placeholder=" ...",
        )  # fmt: skip


def _aligned(rows: Sequence[Sequence[str]], indent: str = "  ") -> Iterator[str]:
    """The first row is the headings. Names stand on the left, and figures on the right."""
    rows = [rows[0], *([indent + name, *cells] for name, *cells in rows[1:])]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "   ".join([row[0] + gaps[0], *figures])


def _label(bar: Bar) -> str:
    return " ".join(bar.value.split()) if isinstance(bar.value, str) else _number(bar.value)


def _number(value: float) -> str:
    return str(tidy(value, 2))
