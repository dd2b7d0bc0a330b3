"""Small pieces that messages are made of."""

from __future__ import annotations

from collections.abc import Iterable

_FEW_ENOUGH_TO_LIST = 12
_LONGEST_QUOTE = 60


def quoted(value: object) -> str:
    """A user's text on one line, in quotes, shortened if long."""
    text = " ".join(str(value)[: 4 * _LONGEST_QUOTE].split())
    text = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    return f"'{text}'" if len(text) <= _LONGEST_QUOTE else f"'{text[: _LONGEST_QUOTE - 3]}...'"


def listed(names: Iterable[object], last: str = "and") -> str:
    *most, final = [str(name) for name in names] or ["none"]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def nearest(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_lower_case = {candidate.lower(): candidate for candidate in known}
    close = get_close_matches(name.lower()[:100], by_lower_case, n=1, cutoff=0.65)
    if not close and len(name) > 2:
        # A shortened name, or a short one with its letters swapped.
        wanted = name.lower()
        close = [c for c in by_lower_case if c.startswith(wanted) or sorted(c) == sorted(wanted)]
    return by_lower_case[close[0]] if close else None


def suggestion(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, or else a short list."""
    names = list(known)
    if close := nearest(name, names):
        return f"; did you mean '{close}'?"
    if 0 < len(names) <= _FEW_ENOUGH_TO_LIST:
        return f"; use {listed(names, 'or')}"
    return ""
