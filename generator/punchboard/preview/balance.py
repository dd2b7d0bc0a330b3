"""What the Stats and Hand views ask for. None of it is worked out until they do."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import replace

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from punchboard.analysis.columns import column_for, number_in
from punchboard.analysis.cost_model import FEWEST_CARDS
from punchboard.analysis.summary import summarise
from punchboard.model.game import Component, Game, Row, Table
from punchboard.model.kinds import KINDS
from punchboard.model.values import Value, shown
from punchboard.preview.concerns import key_of
from punchboard.preview.session import Session
from punchboard.read.headings import identifier

_SHUFFLED_KINDS = ("card", "tile", "token")
_HAND_NAMES = ("hand", "hand_size", "starting_hand", "opening_hand")


def balance_routes(session: Session) -> list[Route]:
    """Each answers null until the game has been drawn once."""

    def route(address: str, answer: Callable[[Game, Mapping[str, str]], Value]) -> Route:
        def respond(request: Request) -> Response:
            session.settled.wait()  # Drawing comes first. Starlette gives this a thread of its own.
            game = session.game
            found = game and answer(game, request.query_params)
            return Response(json.dumps(found), media_type="application/json")

        return Route(address, respond)

    return [
        route("/stats", lambda game, asked: stats_of(game, asked.get("of"), asked.get("cost"))),
        route("/decks", lambda game, _: decks_of(game)),
    ]


def decks_of(game: Game) -> dict[str, Value]:
    """What can be shuffled, and the size of a hand if the game's values give one."""
    sizes = (number_in(v) for name, v in game.values.items() if identifier(name) in _HAND_NAMES)
    return {
        "decks": [
            {"id": component.id, "title": component.title, "nouns": KINDS[kind].nouns}
            for kind in _SHUFFLED_KINDS
            for component in game.components.values()
            if component.kind == kind and component.total > 1
        ],
        "hand": next((int(size) for size in sizes if size and size >= 1), None),
    }


def stats_of(game: Game, wanted: str | None, cost: str | None) -> dict[str, Value]:
    """Of one component or table. If an edit took away what was asked for, the usual stands in."""
    every: list[Table] = [*game.components.values(), *game.tables.values()]
    tables = [table for table in every if sum(row.count > 0 for row in table.rows) > 1]
    if not tables:
        return {"tables": []}
    tables.sort(key=lambda table: not (isinstance(table, Component) and table.kind == "card"))
    table = next((table for table in tables if table.id == wanted), tables[0])
    alone = replace(game, components={}, tables={table.id: table})
    usual_cost = column_for(table, "cost")
    summary = summarise(alone, cost if cost in table.columns else None).tables[table.id]
    numbers = {column.name for column in summary.columns if column.kind == "number"}
    return {
        **summary.as_json(),
        "tables": [(t.id, t.title if isinstance(t, Component) else t.id) for t in tables],
        "id": table.id,
        "nouns": KINDS[table.kind].nouns if isinstance(table, Component) else ("row", "rows"),
        "members": [_member(table, row) for row in summary.rows],
        # A browser would sort an object's keys where they look like numbers.
        "column_order": [column.name for column in summary.columns if column.varies],
        "type_column": summary.type_column,
        "usual_cost": usual_cost,
        "cost_choices": [name for name in table.columns if name in numbers or name == usual_cost],
        "judged": summary.cost_model and summary.cost_model.judged,
        "fewest": FEWEST_CARDS,
    }


def _member(table: Table, row: Row) -> dict[str, Value]:
    return {
        "id": row.id,
        "name": shown(row.fields.get("name")) or row.id,
        "count": row.count,
        "piece": key_of(table, row) if isinstance(table, Component) else None,
    }
