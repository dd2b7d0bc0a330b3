"""What a cell holds, judged by its text alone."""

from __future__ import annotations

import re

from punchboard.read.headings import PICTURE_FILE

_DASHES = frozenset({"-", "–", "—", "−", "--", "---"})
_LINK = re.compile(r"(https?://|www\.)\S+", re.IGNORECASE)
_COLOUR = re.compile(
    r"#(?:[0-9a-f]{6}|[0-9a-f]{8}|(?!\d{3})[0-9a-f]{3})|0x[0-9a-f]{6}(?:[0-9a-f]{2})?"
    r"|(?=.*\d)(?=.*[a-f])[0-9a-f]{6}|(?:rgb|hsl|cmyk)a?\([\d\s.,%/]+\)",
    re.IGNORECASE,
)
_OTHER_FILE = re.compile(
    r"\w\.(html?|css|js|json|xml|ya?ml|txt|md|csv|pdf|psd|ai|xcf|kra|eps|ttf|otf|woff2?|wav|mp3|ogg"
    r"|gd|cs|py|rb|lua|tex|tscn|tres|prefab|asset)$",
    re.IGNORECASE,
)
_FOLDERS = re.compile(r"[A-Za-z]:[\\/]\w.*|(?:\w+://|\.{1,2}[\\/]|~/)\S+")
_DIGEST = re.compile(r"(?=.*\d)[0-9a-f-]{16,}|(?=.*\d)(?=.*[a-z])[\w-]{24,}", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{2}|[\u3040-\ud7ff]")  # One character is a word in the Far East.
_SENTENCE_END = re.compile(r"[^\W\d_].* .*[.!?…][\"”»')*]*$|[。！？]", re.DOTALL)
_LONGEST_PATH = 260


def is_dash(text: str) -> bool:
    return text in _DASHES


def is_web_link(text: str) -> bool:
    return bool(_LINK.fullmatch(text))


def is_picture_file(text: str) -> bool:
    return len(text) <= _LONGEST_PATH and bool(PICTURE_FILE.search(text.partition("?")[0]))


def is_path(text: str) -> bool:
    return len(text) <= _LONGEST_PATH and bool(
        is_picture_file(text) or _OTHER_FILE.search(text) or _FOLDERS.fullmatch(text)
    )


def is_colour_code(text: str) -> bool:
    return len(text) <= _LONGEST_PATH and bool(_COLOUR.fullmatch(text))


def is_for_a_program(text: str) -> bool:
    """A path, a link, a colour's code or a database's key, none of which a player can use."""
    is_key = len(text) <= _LONGEST_PATH and bool(_DIGEST.fullmatch(text))
    return is_key or is_path(text) or is_web_link(text) or is_colour_code(text)


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def is_sentence(text: str) -> bool:
    is_long = len(text) > _LONGEST_PATH or text.count(" ") > 4
    return not is_for_a_program(text) and (is_long or bool(_SENTENCE_END.search(text)))
