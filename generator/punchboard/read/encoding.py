"""Bytes to text, however an editor or a spreadsheet saved them."""

from __future__ import annotations

import codecs
import re
import unicodedata
from contextlib import suppress

from punchboard.model.problems import Fault, Place, Problems
from punchboard.model.values import Value, as_text, described

_UNICODE = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
)  # fmt: skip
# The code pages that are guessed, with the names that people know. Each one more would make the
# guess worse for a short list, so the rest need `encoding`.
_CODE_PAGES = {
    **{f"cp{number}": f"Windows-{number}" for number in (*range(1250, 1257), 949)},
    "cp850": "DOS code page 850",
    "mac-roman": "Mac Roman",
    "cp932": "Shift JIS",
    "gb18030": "GBK",
    "cp950": "Big5",
}
# Python has these codecs too, but no file is saved in them.
_ESCAPES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")
_ASCII_LINES = re.compile(rb"(?<=[\r\n])[\t\r\n -~]*[\r\n]")
_NOT_TURKISH = re.compile("[áíóúæøÁÍÓÚÆØ]".encode("cp1252"))
_NOT_IN_1252 = re.compile(rb"[\x81\x8d\x8f\x90\x9d]")
_SIGN_IN_A_WORD = re.compile(r"(?<=[A-Za-z])(?:[^\w\0-\x7f’–—…\xa0]|[ˆˇ])(?=[a-z])")
_OPENING_BYTES = 60
_SAMPLE_BYTES = 200_000
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)


def decode(data: bytes, file: str, problems: Problems, encoding: str | None = None) -> str:
    """Text with plain line feeds and composed accents."""
    codec = codec_of(data, file, encoding)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        message = "this line is not in the encoding of the rest; retype its accents and symbols"
        if codec == encoding:
            message = f"this line is not in {name_of_codec(codec)}; name the file's real encoding"
        raise Fault(message, _line_of(error, file)) from None
    if codec in _CODE_PAGES and not encoding:
        advice = "if any letter looks wrong, save the file as UTF-8"
        place = _first_not_utf8(data, file) or Place(file)
        problems.note(place, f"this was read as {name_of_codec(codec)}; {advice}")
    text = tidy(text).lstrip("\ufeff").rstrip("\x1a")  # DOS programs end a file with that.
    if "\0" in text:
        place = Place(file, text.count("\n", 0, text.index("\0")) + 1)
        raise Fault("text cannot hold the invisible character NUL; save this as UTF-8", place)
    return text


def codec_of(data: bytes, file: str, encoding: str | None = None) -> str:
    """UTF-8 if the bytes are valid as that, or else `encoding`, or else a guess."""
    not_utf8 = _first_not_utf8(data, file)
    if not not_utf8 and b"\0" not in data:  # UTF-16 can pass for UTF-8 that is full of NULs.
        return "utf-8"
    if encoding:
        return encoding
    if not_utf8 and _is_damaged_utf8(data):
        return "utf-8"  # to be refused at the bad line, since a code page would garble the rest

    import chardet  # It takes 0.1 s, which a file in UTF-8 is spared.

    # chardet weighs only the start of its input, where lines of ASCII would drown the evidence.
    sample = data[:_OPENING_BYTES] + _ASCII_LINES.sub(b"", data[_OPENING_BYTES:])
    guess = chardet.detect(
        sample,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        max_bytes=_SAMPLE_BYTES,
        compat_names=False,
    )["encoding"]
    if not not_utf8:
        return guess if guess in _UNICODE else "utf-8"
    if guess is None:
        raise Fault("this is not text in a known encoding; save it as UTF-8", not_utf8)
    if _is_western_after_all(sample[:_SAMPLE_BYTES], guess):
        return "cp1252"
    return "cp950" if guess == "big5hkscs" else guess  # Windows has its own form of Big5.


def parse_encoding(value: Value) -> str:
    """Python's name for the encoding that a user names."""
    name = as_text(value)
    known = {label.casefold(): codec for codec, label in _CODE_PAGES.items()}
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(known.get(name.casefold(), name)).name
        if codec not in _ESCAPES and "a".encode(codec):  # base64 and its like cannot encode text.
            return codec
    raise Fault(f"expected a name such as windows-1252 or shift-jis, not {described(value)}")


def name_of_codec(codec: str) -> str:
    return _CODE_PAGES.get(codec, codec.upper())


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def without_fence(text: str) -> str:
    """Text copied from a chat or a README brings its ``` lines along. They become empty ones."""
    fenced = _FENCED.fullmatch(text) if text.lstrip().startswith("```") else None
    return fenced[1] + fenced[2] if fenced else text


def _first_not_utf8(data: bytes, file: str) -> Place | None:
    try:
        data.decode()
    except UnicodeDecodeError as error:
        return _line_of(error, file)
    return None


def _is_western_after_all(data: bytes, guess: str) -> bool:
    """Windows-1252 is by far the commonest, and a short list can pass for one of its neighbours."""
    if guess not in ("cp1254", "mac-roman", "cp850") or _NOT_IN_1252.search(data):
        return False
    if guess == "cp1254":  # They differ in six letters, which are Icelandic in Windows-1252.
        return bool(_NOT_TURKISH.search(data))
    western, guessed = (_SIGN_IN_A_WORD.findall(data.decode(c)) for c in ("cp1252", guess))
    return len(western) < len(guessed)


def _is_damaged_utf8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    broken, foreign = text.count("\ufffd"), len(text) - len(text.encode("ascii", "ignore"))
    return data.startswith(codecs.BOM_UTF8) or foreign - broken > 2 * broken


def _line_of(error: UnicodeDecodeError, file: str) -> Place:
    return Place(file, error.object.count(b"\n", 0, error.start) + 1)
