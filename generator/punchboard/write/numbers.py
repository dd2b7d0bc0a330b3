"""Numbers as files spell them."""

from __future__ import annotations

import re

from punchboard.drawing.paths import Path

_TRAILING_ZEROS = re.compile(r"\.0+\b|(?<=\.\d)0+\b|(?<=\.\d\d)0+\b")


def number(value: float) -> str:
    """Short, and never with an exponent."""
    text = f"{value:.6f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def path_data(path: Path, patterns: dict[str, str]) -> str:
    """`patterns` spells each step, with @ for a number."""
    # A small path may be magnified, so it keeps more digits.
    extent = max(path.bounds[2:])
    digits = 2 if extent > 400 else 3 if extent > 2 else 6
    table = {ord(step): pattern.replace("@", f"%.{digits}f") for step, pattern in patterns.items()}
    return _TRAILING_ZEROS.sub("", path.formatted(table))
