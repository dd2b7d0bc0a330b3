"""What a target is to the rest of the package."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.exporters.job import ExportJob
from punchboard.exporters.keys import TargetKeys
from punchboard.model.problems import Place

# For each check that was made, what is wrong, or "" if nothing is.
Verdicts = dict[str, str]


class File(NamedTuple):
    name: str
    data: bytes
    check: Callable[[bytes], Verdicts] | None = None  # reads the data back
    place: Place | None = None  # of the component that it shows


@dataclass(frozen=True)
class Target(TargetKeys):
    title: str
    files: Callable[[ExportJob], Iterator[File]]
    heading: str = "What to order"  # of the list of components in its report
