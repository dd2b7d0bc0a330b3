"""Finding a target by its name."""

from __future__ import annotations

from importlib import import_module

from punchboard.exporters.names import TARGETS
from punchboard.exporters.target import Target
from punchboard.model.problems import UsageError
from punchboard.model.wording import quoted, suggestion


def target_named(name: str) -> Target:
    if name not in TARGETS:
        raise UsageError(f"--for: {quoted(name)} is not a target{suggestion(name, TARGETS)}")
    target: Target = import_module(f"punchboard.exporters.targets.{name}").TARGET
    return target
