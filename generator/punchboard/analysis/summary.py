"""Every figure of a game's components. Each one holds its rows, so a page can link to the cards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from punchboard.analysis.columns import Column, are_artwork, column_for, columns_of, spread_of
from punchboard.analysis.cost_model import CostModel, fit_costs
from punchboard.analysis.features import features_of, main_type
from punchboard.analysis.tallies import Bar, bars_of, usual_spellings
from punchboard.analysis.terms import Amounts, CardTerms
from punchboard.model.game import Component, Game, Row, Table
from punchboard.model.problems import UsageError
from punchboard.model.values import Value, as_list, is_empty, shown
from punchboard.model.wording import quoted, suggestion
from punchboard.read.headings import headed_as, identifier

_KEYWORD_HEADINGS = ("keyword", "keywords")


@dataclass
class TableSummary:
    title: str
    amount: str  # `60 cards`
    rows: list[Row]
    columns: list[Column]
    costs: dict[Row, float]
    curve: list[Bar]
    type_column: str | None
    types: list[Bar]
    keywords: list[Bar]
    are_keywords_guessed: bool
    symbols: list[Bar]
    cost_model: CostModel | None

    def as_json(self) -> dict[str, Any]:
        tallies = {
            "cost_curve": self.curve,
            "types": self.types,
            "keywords": self.keywords,
            "symbols": self.symbols,
        }
        return {
            "title": self.title,
            "rows": len(self.rows),
            "total": sum(row.count for row in self.rows),
            "columns": {column.name: column.as_json() for column in self.columns},
            "cost": spread_of(self.costs) if self.costs else None,
            **{key: [bar.as_json() for bar in bars] for key, bars in tallies.items()},
            "keywords_guessed": self.are_keywords_guessed,
            "cost_model": self.cost_model and self.cost_model.as_json(),
        }


@dataclass
class GameSummary:
    title: str
    components: dict[str, TableSummary]
    tables: dict[str, TableSummary]

    def as_json(self) -> dict[str, Any]:
        return {
            "components": {id_: one.as_json() for id_, one in self.components.items()},
            "tables": {id_: one.as_json() for id_, one in self.tables.items()},
        }


def summarise(game: Game, cost: str | None = None) -> GameSummary:
    """`cost` names the column of costs. Without it, that is found by its heading."""
    terms, tables = CardTerms(game), game.collections
    if cost is None:
        columns = {id_: column_for(table, "cost") for id_, table in tables.items()}
    else:
        columns = {id_: _called(table, cost) for id_, table in tables.items()}
        if not any(columns.values()):
            known = dict.fromkeys(name for table in tables.values() for name in table.columns)
            raise UsageError(f"--cost: there is no column {quoted(cost)}{suggestion(cost, known)}")
    found = {id_: _summary(table, columns[id_], terms) for id_, table in tables.items()}
    return GameSummary(
        game.title,
        {id_: found[id_] for id_ in game.components},
        {id_: found[id_] for id_ in game.tables},
    )


def _called(table: Table, name: str) -> str | None:
    name = table.aliases.get(name, name)
    alike = (column for column in table.columns if identifier(column) == identifier(name) != "")
    return name if name in table.columns else next(alike, None)


def _summary(table: Table, cost: str | None, terms: CardTerms) -> TableSummary:
    rows = [row for row in table.rows if row.count]
    columns = list(columns_of(table, rows))
    lists = [name for name in table.columns if identifier(name) in _KEYWORD_HEADINGS]
    fields = {
        column_for(table, "text") or "": None,
        **dict.fromkeys(headed_as("text", table.columns)),
    }
    texts = {row: "\n".join(shown(row.fields.get(name)) for name in fields) for row in rows}
    tagged = {row: ", ".join(shown(row.fields[name]) for name in lists) for row in rows}
    typed_costs = _cells(rows, cost)
    costs = {row: n for row, cell in typed_costs.items() if (n := terms.price(cell)) is not None}
    keywords = terms.keywords(texts, tagged)
    model = None
    if cost and costs:
        features = features_of(
            table, [c for c in columns if c.name not in lists], keywords, cost, costs
        )
        model = fit_costs(cost, costs, features, rows)
    type_column = column_for(table, "type")
    if are_artwork(_cells(rows, type_column).values()):
        type_column = None
    return TableSummary(
        title=table.title if isinstance(table, Component) else table.id,
        amount=table.amount if isinstance(table, Component) else "",
        rows=rows,
        columns=columns,
        costs=costs,
        curve=bars_of((row, costs.get(row, shown(cell))) for row, cell in typed_costs.items())
        if costs
        else [],
        type_column=type_column,
        types=_types(_cells(rows, type_column)),
        keywords=_bearers(keywords),
        are_keywords_guessed=terms.are_keywords_guessed and not lists,
        symbols=_bearers(terms.symbols(texts, typed_costs)),
        cost_model=model,
    )


def _cells(rows: list[Row], name: str | None) -> dict[Row, Value]:
    return {row: row.fields[name] for row in rows if name and not is_empty(row.fields.get(name))}


def _types(cells: dict[Row, Value]) -> list[Bar]:
    types = [(row, main_type(shown(one))) for row, cell in cells.items() for one in as_list(cell)]
    usual = usual_spellings(name for _, name in types)
    return bars_of((row, usual[name]) for row, name in types)


def _bearers(amounts: Amounts) -> list[Bar]:
    return bars_of((row, name) for name, rows in amounts.items() for row in rows)
