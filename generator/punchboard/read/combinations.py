"""`combine`: a row for every suit with every rank."""

from __future__ import annotations

import itertools
import math
import re

from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.source import Node
from punchboard.model.values import shown

_RANGE = re.compile(r"(-?\d{1,9}) ?\.\. ?(-?\d{1,9})")


def combinations(node: Node) -> list[tuple[Node, str]]:
    """Each record, and the words that its id is made from if it has no name."""
    axes = [_choices(name, given) for name, given in node.entries("'combine'").items()]
    if math.prod(map(len, axes)) > limits.PIECES_IN_A_GAME:
        raise _too_many(node)
    return [
        (
            Node({key: value for choice in picked for key, value in choice.items()}, node.place),
            " ".join(shown(next(iter(choice.values())).value()) for choice in picked),
        )
        for picked in (itertools.product(*axes) if axes else ())
    ]


def _choices(name: str, given: Node) -> list[dict[str, Node]]:
    """A choice is a value for `name`, or a mapping of several fields that go together."""
    choices: list[dict[str, Node]] = []
    for item in given.content if isinstance(given.content, list) else [given]:
        if isinstance(item.content, str) and (ends := _RANGE.fullmatch(item.content)):
            first, last = int(ends[1]), int(ends[2])
            if len(choices) + abs(last - first) >= limits.PIECES_IN_A_GAME:
                raise _too_many(item)
            step = 1 if first <= last else -1
            choices += [{name: Node(str(n), item.place)} for n in range(first, last + step, step)]
        elif item is given:
            break
        else:
            choices.append(
                item.content if isinstance(item.content, dict) and item.content else {name: item}
            )
    if not choices:
        raise Fault(
            f"'{name}' needs a list such as [red, blue], or a range such as 1..9", given.place
        )
    return choices


def _too_many(node: Node) -> Fault:
    return Fault(
        f"these combinations pass the limit of {limits.PIECES_IN_A_GAME:,} pieces", node.place
    )
