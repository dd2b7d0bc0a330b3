"""Markdown's inline tokens as the spans that a typesetter takes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from markdown_it.tree import SyntaxTreeNode

from punchboard.text.markup import Span, parse_markup

# The usual way to break a line in a table's cell, and the only HTML that means anything here.
_LINE_BREAK = re.compile(r"(?:(?<! ) +)?<br ?/?> *", re.IGNORECASE)


def spans_of(
    nodes: Iterable[SyntaxTreeNode],
    is_icon: Callable[[str], bool],
    style: Span = Span(""),  # noqa: B008
) -> list[Span]:
    spans: list[Span] = []
    for node in nodes:
        if node.type == "text":
            # Markdown has dealt with stars and backslashes already, so only icons are left to find.
            text = _LINE_BREAK.sub("\n", node.content)
            literal = text.replace("\\", "\\\\").replace("*", "\\*")
            found = parse_markup(literal, is_icon) if ":" in literal else [Span(text)]
            spans += [style._replace(text=span.text, is_icon=span.is_icon) for span in found]
        elif node.type in ("softbreak", "hardbreak"):
            spans.append(style._replace(text=" " if node.type == "softbreak" else "\n"))
        elif node.type == "code_inline":
            spans.append(style._replace(text=node.content))
        elif node.type != "image":
            bold, italic = style.bold or node.type == "strong", style.italic or node.type == "em"
            spans += spans_of(node.children, is_icon, Span("", bold, italic))
    return spans
