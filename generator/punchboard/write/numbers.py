"""Numbers as files spell them."""

from __future__ import annotations

import re

from punchboard.drawing.paths import Path

_WITH_EXPONENT = re.compile(r"-?\d(?:\.\d+)?e[-+]\d+")


def number(value: float) -> str:
    """Short, and never with an exponent."""
    text = f"{value:.6f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def path_data(path: Path, patterns: dict[str, str]) -> str:
    """`patterns` spells each step, with @ for a number."""
    table = {ord(step): pattern.replace("@", "%.6g") for step, pattern in patterns.items()}
    text = path.formatted(table)
    return _WITH_EXPONENT.sub(lambda found: number(float(found[0])), text) if "e" in text else text
