"""`combine`: a row for every suit with every rank."""

from __future__ import annotations

import itertools
import re

from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.source import Node
from punchboard.model.values import shown
from punchboard.read.tally import too_many_values

_RANGE = re.compile(r"(-?\d{1,9}) ?\.\. ?(-?\d{1,9})")
_LONGEST_WORDS = 300


def combinations(node: Node) -> list[tuple[Node, str]]:
    """Each record, and the words that its id is made from if it has no name."""
    axes, rows, fields = [], 1, 0
    for name, given in node.entries("'combine'").items():
        choices = _choices(name, given)
        rows, fields = rows * len(choices), fields + max(map(len, choices))
        if rows > limits.PIECES_IN_A_GAME:
            raise _too_many(node)
        if rows * fields > limits.VALUES_IN_A_FILE:
            raise too_many_values(node.place)
        axes.append([(choice, _words(choice)) for choice in choices])
    return [
        (
            Node({key: value for choice, _ in picked for key, value in choice.items()}, node.place),
            " ".join(words for _, words in picked)[:_LONGEST_WORDS],
        )
        for picked in (itertools.product(*axes) if axes else ())
    ]


def _words(choice: dict[str, Node]) -> str:
    return shown(next(iter(choice.values())).value())[:_LONGEST_WORDS]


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
