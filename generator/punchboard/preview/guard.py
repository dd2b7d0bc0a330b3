"""Keeps an unpublished game from every other site that is open in the browser."""

from __future__ import annotations

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Any port, so that a tunnel works. A site that points its own name at this machine fails here.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]{1,5})?", re.I)
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, page: str = "/") -> None:
        self._app, self._page = app, page

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = PlainTextResponse("Punchboard answers only its own page, at 127.0.0.1.", 403)
        answer = self._app if _is_welcome(scope, self._page) else refusal
        await answer(scope, receive, send_guarded)


def _is_welcome(scope: Scope, page: str) -> bool:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    is_ours = headers.get("origin", f"http://{host}") == f"http://{host}" and headers.get(
        "sec-fetch-site", "none"
    ) in ("none", "same-origin")
    # A link from elsewhere may lead to the page itself, which holds nothing of the game.
    return bool(_OWN_HOST.fullmatch(host)) and (is_ours or scope["path"] == page)
