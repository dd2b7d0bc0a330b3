"""Where a line may end, by Unicode's rules."""

from __future__ import annotations

import re

# In text as plain as this, which most is, the rules come down to "after spaces".
_PLAIN = re.compile(r"(?:[A-Za-z0-9·][A-Za-z0-9.,]*+ *+)*+")
_WORD = re.compile(r"[^ ]+ *")


def unbreakable_pieces(text: str, language: str) -> list[str]:
    if _PLAIN.fullmatch(text):
        return _WORD.findall(text)

    from icu4py.breakers import LineBreaker

    return list(LineBreaker(text, language))
