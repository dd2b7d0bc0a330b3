"""A rule book's Markdown, with the game's numbers filled in."""

from __future__ import annotations

import re
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from punchboard.expressions.language import SyntaxFault, has_expressions
from punchboard.expressions.scope import Scope, UnknownName
from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.pieces.booklet.losses import losses
from punchboard.pieces.faces import FaceRenderer
from punchboard.read.tally import too_deep

# One that is never closed takes the rest, or each later opening would search it all again.
_EXPRESSION = re.compile(r"\{\{(?!#).*?(?:\}\}|\Z)|\{%.*?(?:%\}|\Z)", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)


class Manuscript:
    def __init__(self, text: str, file: str, renderer: FaceRenderer, scope: Scope) -> None:
        self._file = file
        self._problems = renderer.problems
        self._language = renderer.language
        if len(text) > limits.RULE_BOOK_CHARACTERS:
            limit = f"{limits.RULE_BOOK_CHARACTERS:,} characters"
            raise Fault(f"this passes the limit of {limit} in a booklet", Place(file))
        self._typed = _COMMENT.sub(_only_its_lines, text)
        if translator := renderer.world.translator:
            translator.at = Place(file)
            self._language, self._typed = (
                translator.printing,
                translator.document(self._typed, file),
            )
        self._filled = self._fill(scope) if has_expressions(self._typed) else self._typed
        self.key = file, self._typed, self._filled

    def nodes(self) -> list[SyntaxTreeNode]:
        options = {"html": False, "maxNesting": limits.NESTING, "store_labels": True}
        found: dict[str, Any] = {}
        tokens = MarkdownIt("commonmark", options).enable("table").parse(self._filled, found)
        for line, message in losses(tokens, found, self._filled):
            self._problems.error(self._place_of_line(line), message)
        line = 0
        for token in tokens:
            line = token.map[0] if token.map else line
            # The parser drops whatever lies deeper, and says nothing.
            if any(part.level >= limits.NESTING - 1 for part in (token, *(token.children or ()))):
                raise too_deep(self._place_of_line(line))
        return SyntaxTreeNode(tokens).children

    def place_of(self, node: SyntaxTreeNode) -> Place:
        """Where it was typed, though loops and conditions have moved it since."""
        while node.parent and not node.map:
            node = node.parent
        return self._place_of_line(0 if node.is_root or not node.map else node.map[0])

    def _place_of_line(self, line: int) -> Place:
        if self._filled is self._typed:
            return Place(self._file, line + 1)
        for _, first, last, filled_first, filled_last in self._differences:
            if filled_first <= line < filled_last:
                return Place(self._file, 1 + min(first + line - filled_first, max(first, last - 1)))
        return Place(self._file)

    @cached_property
    def _differences(self) -> list[tuple[str, int, int, int, int]]:
        matcher = SequenceMatcher(None, self._typed.split("\n"), self._filled.split("\n"))
        return list(matcher.get_opcodes())

    def _fill(self, scope: Scope) -> str:
        try:
            return str(self._language.document(self._typed).evaluate(scope))
        except SyntaxFault as fault:
            raise Fault(fault.message, Place(self._file, fault.line)) from None
        except Fault as fault:
            raise Fault(fault.message, fault.place or self._culprit(fault, scope)) from None

    def _culprit(self, fault: Fault, scope: Scope) -> Place:
        """The first expression that fails the same way alone, or else has the word at fault."""
        word = re.search(r"'([^']+)'", fault.message)
        suspects = []
        for match in _EXPRESSION.finditer(self._typed):
            line = self._typed.count("\n", 0, match.start())
            place = Place(
                self._file, line + 1, match.start() - self._typed.rfind("\n", 0, match.start())
            )
            try:
                if match[0].startswith("{{"):
                    self._language.document(match[0]).evaluate(scope)
            except Fault as own:
                if own.message == fault.message and not isinstance(own, UnknownName):
                    return place
            if word and re.search(rf"\b{re.escape(word[1])}\b", match[0]):
                suspects.append(place)
        return suspects[0] if suspects else Place(self._file)


def _only_its_lines(comment: re.Match[str]) -> str:
    return "\n" * comment[0].count("\n") if comment[1] else comment[0]
