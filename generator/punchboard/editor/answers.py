"""From a request to an order, and from the work's result or fault to a response."""

from __future__ import annotations

import asyncio
import json
import os
import traceback
from collections.abc import Callable
from concurrent.futures import Executor

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from punchboard.edit.splice import StaleEdit
from punchboard.editor.order import Order
from punchboard.model import limits
from punchboard.model.problems import Fault, GameError, UsageError
from punchboard.model.values import Value

_MOST_JSON_BYTES = 5_000_000


class _TooLarge(Fault):
    """A request's body is past its limit."""


def asking(address: str, work: Callable[[Order], Value], worker: Executor) -> Route:
    """It changes nothing, and its order is the address's query."""

    async def answer(request: Request) -> Response:
        return await _answer(worker, lambda: work(Order(request.query_params)))

    return Route(address, answer)


def ordering(address: str, work: Callable[[Order], Value], worker: Executor) -> Route:
    """Its order is the body."""

    async def answer(request: Request) -> Response:
        body = await _body(request, _MOST_JSON_BYTES)
        return await _answer(worker, lambda: work(_order(_whole(body, _MOST_JSON_BYTES))))

    return Route(address, answer, methods=["POST"])


def uploading(address: str, work: Callable[[Order, bytes], Value], worker: Executor) -> Route:
    """Its body is its order on one line, and then the file."""

    async def answer(request: Request) -> Response:
        body = await _body(request, limits.FILE_BYTES)

        def run() -> Value:
            order, _, data = _whole(body, limits.FILE_BYTES).partition(b"\n")
            return work(_order(order), data)

        return await _answer(worker, run)

    return Route(address, answer, methods=["POST"])


async def _body(request: Request, most: int) -> bytes | None:
    """None as soon as it is known to be too long."""
    declared = request.headers.get("content-length", "")
    if declared.isdigit() and int(declared) > most:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            return None
    return bytes(body)


def _whole(body: bytes | None, most: int) -> bytes:
    if body is None:
        raise _TooLarge(f"this passes the limit of {most // 10**6} MB")
    return body


def _order(text: bytes) -> Order:
    try:
        return Order(json.loads(text))
    except (ValueError, RecursionError):
        raise UsageError("a request must be a JSON object") from None


async def _answer(worker: Executor, work: Callable[[], Value]) -> Response:
    try:
        result = await asyncio.wrap_future(worker.submit(work))
    except Fault as fault:
        status = (
            409 if isinstance(fault, StaleEdit) else 413 if isinstance(fault, _TooLarge) else 422
        )
        file = f"{fault.place.file}: " if fault.place and fault.place.file else ""
        return _json({"error": file + fault.message}, status)
    except GameError as error:
        errors = [problem for problem in error.problems if problem.level == "error"]
        return _json({"error": "\n".join(map(str, (errors or error.problems)[:3]))}, 422)
    except UsageError as error:
        return _json({"error": str(error)}, 400)
    except OSError as error:
        return _json({"error": f"cannot write or read a file: {error.strerror}"}, 507)
    except Exception as error:  # The files are whole, so the page can say so and carry on.
        if os.environ.get("PUNCHBOARD_DEBUG"):
            traceback.print_exc()
        message = f"a fault in Punchboard, {type(error).__name__}: {error}; please report it"
        return _json({"error": message}, 500)
    return result if isinstance(result, Response) else _json(result, 200)


def _json(content: Value, status: int) -> Response:
    return Response(json.dumps(content, separators=(",", ":")), status, None, "application/json")
