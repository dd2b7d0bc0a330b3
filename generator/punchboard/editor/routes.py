"""What the editor's server answers, before there is a game and after."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from punchboard.builder.options import Options
from punchboard.changes.recording import record_printed
from punchboard.editor import outputs
from punchboard.editor.answers import asking, ordering, uploading
from punchboard.editor.controls import element_controls
from punchboard.editor.desk import Desk
from punchboard.editor.order import Order
from punchboard.editor.start import Starter, sample_of
from punchboard.model.values import Value
from punchboard.preview.routes import PAGE, download, page_files, preview_routes
from punchboard.preview.session import Session
from punchboard.read.game_file import read_game

_EDITOR_PAGE = Path(__file__).with_name("page")


def start_routes(
    starter: Starter, open_game: Callable[[Path], None], press: Executor
) -> list[Route]:
    def make(order: Order) -> Value:
        open_game(starter.make(order))
        return {}

    return [
        page_files("/", _EDITOR_PAGE),
        page_files("/page/{name}", PAGE),
        page_files("/editor/{name}", _EDITOR_PAGE),
        asking("/start", starter.choices, press),
        asking("/sample", sample_of, press),
        ordering("/start/clear", starter.clear, press),
        uploading("/start/drop", starter.drop, press),
        ordering("/start/plan", starter.plan, press),
        ordering("/start/make", make, press),
    ]


def editor_routes(
    folder: Path, reading: Mapping[str, Value], options: Options, session: Session, press: Executor
) -> list[Route]:
    """All the work is done on `press`, one thing at a time, so no two edits ever overlap."""
    read = partial(read_game, folder, **reading)
    desk = Desk(folder, read, options, session)

    async def page(_: Request) -> Response:
        """The preview's own, with the editor's views and styles."""
        html = (PAGE / "index.html").read_text("utf-8").replace("page/main.js", "editor/main.js")
        styles = '<link rel="stylesheet" href="editor/editor.css">'
        return HTMLResponse(html.replace("</head>", f"  {styles}\n</head>"))

    def mark_printed(_: Order) -> Value:
        recorded = record_printed(str(folder), **{"changes": {}, **reading})
        session.recorded()
        return {"number": recorded.number, "is_new": recorded.is_new}

    def reprint(_: Order) -> Response:
        return download(*outputs.reprint(read(), options), "application/pdf")

    def export(order: Order) -> Response:
        return download(*outputs.export(read(), options, order.text("target")), "application/zip")

    return [
        Route("/", page),
        page_files("/editor/{name}", _EDITOR_PAGE),
        asking("/elements", lambda _: element_controls(), press),
        asking("/design", desk.design, press),
        asking("/table", desk.table, press),
        asking("/settings", desk.settings, press),
        asking("/reach", desk.reach, press),
        asking("/specimens", desk.specimens, press),
        asking("/sample", sample_of, press),
        ordering("/copy", desk.copy, press),
        ordering("/edit", desk.edit, press),
        uploading("/upload", desk.edit, press),
        ordering("/printed", mark_printed, press),
        ordering("/reprint", reprint, press),
        ordering("/export", export, press),
        *preview_routes(session, press),
    ]
