"""A game's or a component's `checks`: which are off, and which are accepted with a reason."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from punchboard.model.problems import Fault, Problems
from punchboard.model.source import Node, Section
from punchboard.model.values import as_text, described

_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


class Setting(NamedTuple):
    is_on: bool = True
    reason: str = ""  # why its warnings are accepted, if they are


def read_settings(
    node: Node | None, names: Collection[str], problems: Problems
) -> dict[str, Setting]:
    settings = {}
    if node:
        with problems.catching(node.place):
            for name, given in Section(node, "'checks'", names, problems).nodes.items():
                with problems.catching(given.place):
                    settings[name] = _setting(name, given, problems)
    return settings


def _setting(name: str, node: Node, problems: Problems) -> Setting:
    if isinstance(node.content, dict):
        section = Section(node, f"the check '{name}'", ("accept",), problems)
        if node.content and "accept" not in node.content:
            return Setting()  # the key that is there instead has been reported
        given = section.require("accept", "the cards are never shuffled")
        reason = " ".join(given.parsed(as_text).split())
        if not reason or reason.lower() in _SWITCHES:
            raise Fault("'accept' takes a reason, in words, to show with the warning", given.place)
        return Setting(reason=reason)
    if isinstance(node.content, str) and node.content.lower() in _SWITCHES:
        return Setting(_SWITCHES[node.content.lower()])
    raise Fault(f"{name}: expected off, on or {{accept: a reason}}, not {described(node.value())}")
