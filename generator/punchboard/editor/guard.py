"""Keeps the editor from other programs and other users of this computer."""

from __future__ import annotations

import secrets

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_REFUSAL = "Open the whole address that `punchboard edit` printed. It is new for each run."


class Secret:
    """Every address starts with it. A cookie would also go to every other port of this host."""

    def __init__(self, app: ASGIApp) -> None:
        self.word = secrets.token_urlsafe(24)
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given, slash, rest = scope["path"].removeprefix("/").partition("/")
        if slash and secrets.compare_digest(given.encode(errors="replace"), self.word.encode()):
            await self._app({**scope, "path": f"/{rest}"}, receive, send)
        else:
            await PlainTextResponse(_REFUSAL, 403)(scope, receive, send)
