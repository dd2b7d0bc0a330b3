"""The ready components that a game can start from, or gain."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

import yaml

from punchboard.model.problems import Fault
from punchboard.model.values import Value
from punchboard.model.wording import quoted, suggestion


class ReadyComponent(NamedTuple):
    title: str
    keys: dict[str, Value]
    rows: str = ""  # as CSV


def ready_components() -> dict[str, ReadyComponent]:
    listed = yaml.safe_load(Path(__file__).with_name("ready.yaml").read_bytes())
    return {name: ReadyComponent(**entry) for name, entry in listed.items()}


def ready_named(name: str) -> ReadyComponent:
    ready = ready_components()
    if name not in ready:
        raise Fault(f"there is no ready component {quoted(name)}{suggestion(name, ready)}")
    return ready[name]
