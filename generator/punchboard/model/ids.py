"""Ids, and the file names made from them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

_LONGEST_BYTES = 120
_CHARACTERS_READ = 1000
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])", re.IGNORECASE)


def slug(name: str) -> str:
    """`First Aid Kit` gives `first-aid-kit`. Letters of every script are kept."""
    lower = unicodedata.normalize("NFC", name[:_CHARACTERS_READ]).lower()
    lower = lower.replace("'", "").replace("’", "")
    return _shortened("-".join(_words(lower, also="")))


def file_stems(ids: Iterable[str]) -> dict[str, str]:
    """A file name for each id: the id itself, unless that could escape or collide on any system."""
    wanted = {id_: _safe(id_) for id_ in ids}
    # "_back" is the shared back's. Ids that are safe as they stand have first claim on their names.
    taken = {"_back"}
    last_number: dict[str, int] = {}
    stems = {}
    for id_ in sorted(wanted, key=lambda id_: wanted[id_] != id_):
        stem = base = wanted[id_]
        while stem.casefold() in taken:
            last_number[base] = last_number.get(base, 1) + 1
            stem = f"{base}~{last_number[base]}"
        taken.add(stem.casefold())
        stems[id_] = stem
    return stems


def _safe(id_: str) -> str:
    stem = _shortened("-".join(_words(unicodedata.normalize("NFC", id_), also="-_+"))) or "piece"
    return f"{stem}_" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def _words(text: str, also: str) -> list[str]:
    def belongs(char: str) -> bool:
        is_mark = unicodedata.category(char) in ("Mn", "Mc") and char not in "\ufe0e\ufe0f"
        return char.isalnum() or char in also or is_mark

    return "".join(char if belongs(char) else " " for char in text).split()


def _shortened(text: str) -> str:
    return text.encode()[:_LONGEST_BYTES].decode(errors="ignore").rstrip("-")
