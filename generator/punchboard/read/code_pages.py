"""Guesses the code page of text that is not Unicode, by which reading looks most like words."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import islice

_WESTERN = ("àâçéèêëîïôûùüœ", "äöüßé", "áéíóúñü", "ãõáéíóúâêôçà", "àèéìòù", "åäöæøé")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýžľôä", "áéíóöőúüű", "ăâîşţ", "čćđšž")
_RUSSIAN = ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє",)

# Python's name, the name that people know, and the alphabets. In a tie the earlier one wins.
_ALPHABETIC = (
    ("cp1252", "Windows-1252", _WESTERN),
    ("cp1250", "Windows-1250", _CENTRAL),
    ("cp850", "DOS code page 850", _WESTERN),
    ("mac_roman", "Mac Roman", _WESTERN),
    ("cp1254", "Windows-1254", ("çğıöşüİâ",)),
    ("cp1251", "Windows-1251", _RUSSIAN),
    ("cp1253", "Windows-1253", ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ",)),
    ("cp1255", "Windows-1255", ("אבגדהוזחטיךכלםמןנסעףפץצקרשת",)),
    ("cp1256", "Windows-1256", ("ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",)),
)
# The same, with the bytes that the language's common characters have.
_DOUBLE_BYTE = (
    ("cp932", "Shift JIS", rb"[\x81-\x83\x88-\x98]."),
    ("cp949", "Windows-949", rb"[\xa1\xb0-\xc8][\xa1-\xfe]"),
    ("gbk", "GBK", rb"[\xa1\xa3\xb0-\xd7][\xa1-\xfe]"),
    ("cp950", "Big5", rb"[\xa1\xa4-\xc6]."),
)
_PUNCTUATION = "‘’“”„«»–—…•·°×½¼¾²³€£¥©®™§¡¿±µ\xa0"
_FOREIGN = re.compile(r"(?<=(.))([^\x00-\x7f])(?=(.))", re.DOTALL)
_WORD = re.compile(rb"[\x80-\xff][\x21-\xff]{0,999}")
_SAMPLE_WORDS = 400


def guess_code_page(data: bytes) -> tuple[str, str] | None:
    """The text, and the code page's name."""
    matches = islice(_WORD.finditer(data), _SAMPLE_WORDS)
    words = [data[max(0, match.start() - 1) : match.end()] for match in matches]
    sample = b" " + b" ".join(words) + b" "
    scores = []
    for codec, name, alphabets in _ALPHABETIC:
        with suppress(UnicodeError):
            found = _FOREIGN.findall(sample.decode(codec))
            best = max(sum(_fit(a, b, c, alphabet) for a, b, c in found) for alphabet in alphabets)
            scores.append((best / len(found), codec, name))
    for codec, name, common in _DOUBLE_BYTE:
        with suppress(UnicodeError, ZeroDivisionError):
            found = _FOREIGN.findall(sample.decode(codec))
            usual = sum(
                bool(re.fullmatch(common, char.encode(codec), re.DOTALL))
                and not (_is_latin(before) or _is_latin(after))
                for before, char, after in found
            )
            scores.append((0.99 * usual / len(found), codec, name))
    for _, codec, name in sorted(scores, key=lambda score: -score[0]):
        with suppress(UnicodeError):
            return data.decode(codec), name
    return None


def _fit(before: str, char: str, after: str, alphabet: str) -> float:
    if char in _PUNCTUATION:
        if char == "…" and before == after == " ":
            return 0.5
        return -1 if before.isalpha() and after.isalpha() and char not in "’–—·\xa0…" else 1
    if not char.isalpha() or (char.isupper() and before.islower()):
        return -1
    if char.lower() not in alphabet and char not in alphabet:
        return 0.3
    if alphabet[0] < "Ͱ":  # Latin letters with accents come among plain ones.
        return 1 if before.isascii() or after.isascii() else 0.2
    if _is_latin(before) or _is_latin(after):
        return -1
    return 0.8 if char.isupper() and before.isalpha() else 1


def _is_latin(char: str) -> bool:
    return char.isascii() and char.isalpha()
