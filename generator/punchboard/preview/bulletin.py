"""What the page is told, by topic. Each open page is sent only what it does not have."""

from __future__ import annotations

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable, Mapping

from punchboard.model.values import Value

Topics = Mapping[str, Value]


class Bulletin:
    """Any thread may post. What is posted is JSON, or a picture, and is never changed after."""

    def __init__(self) -> None:
        self.topics: Topics = {}
        self._lock = threading.Lock()
        self._listeners: set[Callable[[], object]] = set()
        self._is_closed = False

    def post(self, **topics: Value) -> None:
        with self._lock:
            self.topics = {**self.topics, **topics}
            for wake in self._listeners:
                wake()

    def close(self) -> None:
        self._is_closed = True
        self.post()

    async def events(self) -> AsyncIterator[str]:
        """Server-sent events: everything at first, and then the news."""
        loop, posted = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            loop.call_soon_threadsafe(posted.set)

        with self._lock:
            self._listeners.add(wake)
        try:
            yield "retry: 500\n\n"
            sent: Topics = {}
            while not self._is_closed:
                posted.clear()
                known, sent = sent, self.topics
                if news := _news(known, sent):
                    yield f"data: {json.dumps(news, default=str, separators=(',', ':'))}\n\n"
                await posted.wait()
        finally:
            with self._lock:
                self._listeners.remove(wake)


def _news(old: Topics, new: Topics) -> Topics:
    news = _differing(old, new)
    if "pieces" in news:
        news["pieces"] = _differing(old.get("pieces", {}), new["pieces"])
    return news


def _differing(old: Topics, new: Topics) -> dict[str, Value]:
    return {
        key: value
        for key, value in new.items()
        if key not in old or (old[key] is not value and old[key] != value)
    }
