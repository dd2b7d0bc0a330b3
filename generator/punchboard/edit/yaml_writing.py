"""Values to YAML, spelt as a careful person would type them."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Mapping
from typing import NamedTuple

from punchboard.model.problems import Fault, Problems
from punchboard.model.source import Node
from punchboard.model.values import Value, shown
from punchboard.read.encoding import tidy
from punchboard.read.yaml_file import parse_yaml

# To the reader every scalar is text, so 5 and "5" are the same content.
Content = str | list["Content"] | dict[str, "Content"]

INDENT = 2

_WIDTH = 80
_INVISIBLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_LINE_WITH_TEXT = re.compile(r"(?<=[\r\n])(?=[^\r\n])")


class Spelling(NamedTuple):
    """`head` goes on the line of the key or the dash, and `body` on the lines below it."""

    head: str
    body: str = ""

    def compact(self) -> Spelling:
        """After a dash, a block starts on the same line."""
        head, _, body = self.body.partition("\n")
        return self if self.head else Spelling(head, body)


def content_of(value: Value) -> Content:
    if isinstance(value, Node):
        return content_of(value.content)
    if isinstance(value, Mapping):
        return {tidy(shown(key)): content_of(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [content_of(item) for item in value]
    return tidy(shown(value))


def in_flow(content: Content, old: str = "") -> str:
    """On one line, fit to stand between brackets."""
    if isinstance(content, str):
        return _scalar(content, "[{}]", old)
    if isinstance(content, list):
        return f"[{', '.join(map(in_flow, content))}]"
    return f"{{{', '.join(flow_entry(key, item) for key, item in content.items())}}}"


def in_block(content: Content, old: str = "") -> Spelling:
    """`old` is how the value before it, or a neighbour, was typed. Its style is followed."""
    if isinstance(content, str):
        return _block_scalar(content, old) or Spelling(content and _scalar(content, "- {}", old))
    items = list(content.values()) if isinstance(content, dict) else content
    is_flat = isinstance(content, list) and all(isinstance(item, str) for item in items)
    if not items or old.startswith(("[", "{")) or (is_flat and not old.startswith("-")):
        line = in_flow(content)
        if len(line) <= max(_WIDTH, len(old)):
            return Spelling(line)
    keys = list(content) if isinstance(content, dict) else [None] * len(items)
    return Spelling("", "\n".join(map(block_entry, keys, items)))


def flow_entry(key: str | None, content: Content) -> str:
    """An item of a list has no key."""
    return in_flow(content) if key is None else f"{_key(key)}: {in_flow(content)}"


def block_entry(key: str | None, content: Content, old: str = "") -> str:
    spelling = in_block(content, old)
    lead, (head, body) = ("-", spelling.compact()) if key is None else (f"{_key(key)}:", spelling)
    return indented(lead + f" {head}" * bool(head) + f"\n{body}" * bool(body), INDENT)


def indented(text: str, spaces: int) -> str:
    """Each line but the first."""
    return _LINE_WITH_TEXT.sub(" " * spaces, text)


def _key(key: str) -> str:
    return '"<<"' if key == "<<" else in_flow(key)


def _scalar(text: str, context: str, old: str) -> str:
    """Bare if it can be, unless the author chose to quote what was here before."""
    double = json.dumps(text, ensure_ascii=False)
    double = _INVISIBLE.sub(lambda found: f"\\u{ord(found[0]):04x}", double)
    spellings = ["'" + text.replace("'", "''") + "'"] if old.startswith("'") else []
    is_quoted_by_choice = old.startswith(("'", '"')) and _can_be_bare(old[1:-1], context)
    # Only our reader takes a bare #ff0000 or {{ name }} for text, so we never start that habit.
    is_habit = old[:1] == text[:1] and _reads_as(context.format(text), text)
    if not is_quoted_by_choice and (is_habit or _can_be_bare(text, context)):
        return text
    return next((one for one in spellings if _reads_as(context.format(one), text)), double)


def _can_be_bare(text: str, context: str) -> bool:
    return not text.startswith(("#", "{")) and _reads_as(context.format(text), text)


def _block_scalar(text: str, old: str) -> Spelling | None:
    header = re.match(r"[|>]-?", old)
    if not text or not (header or "\n" in text):
        return None
    spellings = [Spelling(header[0].replace(">", "|") if header else "|-", text)]
    if header and old.startswith(">"):
        lines = textwrap.fill(text, _WIDTH, break_long_words=False, break_on_hyphens=False)
        spellings.insert(0, Spelling(header[0], lines))
    for head, body in spellings:
        if _reads_as(indented(f"- {head}\n{body}\n", INDENT), text):
            return Spelling(head, body)
    return None


def _reads_as(one_item_list: str, text: str) -> bool:
    """The reader itself says what needs quotes, so no second list of YAML's rules is kept here."""
    problems = Problems()
    try:
        node = parse_yaml(one_item_list, "", problems)
    except (Fault, UnicodeError):
        return False
    return not problems.reported and content_of(node) == [text]
