"""Markdown's inline tokens as the spans that a typesetter takes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from markdown_it.tree import SyntaxTreeNode

from punchboard.text.markup import MarkedSpan, parse_markup
from punchboard.text.runs import Inset
from punchboard.world.world import World

# The usual way to break a line in a table's cell, and the only HTML that means anything here.
_LINE_BREAK = re.compile(r"(?:(?<! ) +)?<br ?/?> *", re.IGNORECASE)
_BARE_STAR = re.compile(r"(\\.)|\*")


def spans_of(
    nodes: Iterable[SyntaxTreeNode],
    world: World,
    inset: Callable[[SyntaxTreeNode], Inset | None] | None = None,
    style: MarkedSpan = MarkedSpan(""),  # noqa: B008
) -> list[MarkedSpan]:
    """Without `inset`, pictures are left for the caller to set as figures."""
    spans: list[MarkedSpan] = []
    for node in nodes:
        if node.type == "text":
            # Markdown has dealt with stars and backslashes already, so only icons are left to find.
            text = _LINE_BREAK.sub("\n", node.content)
            literal = world.vocabulary.symbols.escaped(text.replace("\\", "\\\\"))
            literal = _BARE_STAR.sub(lambda found: found[1] or "\\*", literal)
            found = parse_markup(literal, world.has_icon) if ":" in literal else [MarkedSpan(text)]
            spans += [style._replace(text=span.text, is_icon=span.is_icon) for span in found]
        elif node.type in ("softbreak", "hardbreak"):
            spans.append(style._replace(text=" " if node.type == "softbreak" else "\n"))
        elif node.type == "code_inline":
            spans.append(style._replace(text=node.content, is_literal=True))
        elif node.type == "image":
            if inset and (picture := inset(node)):
                spans.append(style._replace(text="picture", is_icon=True, inset=picture))
        else:
            bold, italic = style.bold or node.type == "strong", style.italic or node.type == "em"
            spans += spans_of(node.children, world, inset, MarkedSpan("", bold, italic))
    return spans
