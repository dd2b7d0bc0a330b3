"""What the server answers. No address names a file: a game is only ever seen as it is drawn."""

from __future__ import annotations

import asyncio
from concurrent.futures import Executor
from pathlib import Path
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from punchboard.preview.balance import balance_routes
from punchboard.preview.pictures import PIXELS, vector
from punchboard.preview.session import Session

PAGE = Path(__file__).with_name("page")

_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FOR_EVER = {"cache-control": "private, max-age=31536000, immutable"}


def page_files(address: str, folder: Path) -> Route:
    """A folder of the package's own, whose files are answered by name and by nothing else."""
    files = {path.name: path for path in folder.iterdir() if path.suffix in _MEDIA_TYPES}

    async def page_file(request: Request) -> Response:
        if not (path := files.get(request.path_params.get("name", "index.html"))):
            raise HTTPException(404)
        return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])

    return Route(address, page_file)


def download(name: str, data: bytes, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, errors='replace')}"
    return Response(data, headers={"content-disposition": disposition}, media_type=media_type)


def preview_routes(session: Session, press: Executor) -> list[Route]:
    """`press` has the one thread that writes and renders PDFs."""

    async def events(_: Request) -> Response:
        return StreamingResponse(session.bulletin.events(), media_type="text/event-stream")

    async def picture(request: Request) -> Response:
        exhibit = session.pictures.find(request.path_params["name"])
        pixels = request.path_params["pixels"]
        if exhibit is None or pixels not in PIXELS:
            raise HTTPException(404)
        if (image := vector(exhibit, pixels)) is None:
            job = press.submit(session.pictures.raster, exhibit, pixels)
            image = await asyncio.wrap_future(job)
        return Response(image.data, headers=_FOR_EVER, media_type=image.media_type)

    async def pdf(_: Request) -> Response:
        await run_in_threadpool(session.settled.wait)
        if not (file := await asyncio.wrap_future(press.submit(session.pdf))):
            raise HTTPException(409, "The game has errors, so there is no PDF.")
        return download(*file, "application/pdf")

    async def looking_at(request: Request) -> Response:
        session.looking_at = request.query_params.get("piece", "")
        return Response(status_code=204)

    async def read_again(_: Request) -> Response:
        session.saved()
        return Response(status_code=204)

    # A browser lets another site's page POST here unasked, but never PUT.
    return [
        page_files("/", PAGE),
        page_files("/page/{name}", PAGE),
        Route("/events", events),
        Route("/pictures/{name}/{pixels:int}", picture),
        Route("/print.pdf", pdf),
        Route("/looking-at", looking_at, methods=["PUT"]),
        Route("/read-again", read_again, methods=["PUT"]),
        *balance_routes(session),
    ]
