import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard.text.markup import parse_markup


def spelt(text):
    parts = []
    for span in parse_markup(text, lambda name: name == "fire"):
        tags = "b" * span.bold + "i" * span.italic + "@" * span.is_icon
        parts.append(f"{tags}[{span.text}]" if tags else span.text)
    return "".join(parts)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a **b** *c* ***d***", "a b[b] i[c] bi[d]"),
        ("**a *b* c**", "b[a ]bi[b]b[ c]"),
        ("*a **b***", "i[a ]bi[b]"),
        ("**+2**, (*so*)", "b[+2], (i[so])"),
        ("**Trap:**go", "b[Trap:]go"),
        ("**:fire:**", "b@[fire]"),
        (":fire:", "@[fire]"),
        ("2:fire::fire:x", "2@[fire]@[fire]x"),
        ("— é :fire:", "— é @[fire]"),
        ("a :fyre: b", "a @[fyre] b"),
        (r"\*a\* \:fire:", "*a* :fire:"),
    ],
)
def test_markup(text, expected):
    assert spelt(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "*never closed",
        "**never closed",
        "2 * 3 * 4",
        "2*3*4",
        "at 10:30:45",
        "Cost:Free:Always",
        "Draw: 2: go",
        "* one\n* two",
        "*a\nb*",
        "****",
        "R&D <b",
        "C:\\x",
    ],
)
def test_what_is_not_clearly_markup_prints_as_typed(text):
    assert spelt(text) == text


@given(st.text("ab *:\n", max_size=40))
def test_markup_loses_nothing_but_its_own_marks(text):
    kept = "".join(span.text for span in parse_markup(text, lambda _: False))
    assert [c for c in kept if c not in "*:"] == [c for c in text if c not in "*:"]
