"""Turns YAML's syntax errors into the fix for what designers really type."""

from __future__ import annotations

import json
import re

import yaml

from punchboard.model.problems import Fault, Place
from punchboard.read.tally import too_deep

_ENTRY = re.compile(r"\s*(?P<lead>(?:- +)*(?:[^\s:\"'{\[#*&!][^:\"{\[]*: +)?)(?P<value>.*?)\s*$")
_WHOLE_QUOTE = re.compile(r"""("([^"\\]|\\["\\nt])*"|'([^']|'')*')\s*(#.*)?""")
_TRAPS = (
    (r"\{\{|\{%", "YAML reads text that starts with a brace as a mapping"),
    (r"\*", "YAML reads a leading '*' as a reference"),
    (r"[\[{][^\]}]*[\]}]\s*[^\s,\]}#]", "YAML reads a leading bracket as a list or a mapping"),
    (r"[%@`,]|[|>]\s*[^\s\d+#-]|[-?] |-$", "YAML gives this first character a meaning of its own"),
    (r"[^\"'\[{].*:(\s|$)", "YAML reads a colon before a space or a line's end as a new key"),
    (r"(\"[^\"]*\"|'[^']*')\s*[^\s#:]", "YAML ends this text at its second quotation mark"),
)
_NO_BREAK_AFTER_KEY = re.compile(r"[ -]*[\w-]+:\xa0| *-\xa0")
_LONGEST_FIX = 120


def in_quotes(line: str) -> str:
    """Advice that shows the line with its value quoted."""
    entry = _ENTRY.match(line[: 10 * _LONGEST_FIX])
    assert entry
    fixed = entry["lead"] + json.dumps(entry["value"], ensure_ascii=False)
    if len(fixed) > _LONGEST_FIX or (
        entry["value"].startswith(("[", "{")) and ": " in entry["value"]
    ):
        return "put the text in double quotes"
    return f"put the text in quotes: {fixed}"


def explain(error: yaml.YAMLError, text: str, file: str) -> Fault:
    lines = text.split("\n")
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _control_character(lines, file)
    mark = error.problem_mark
    if "nesting depth" in (error.problem or ""):
        return too_deep(Place(file, mark.line + 1, mark.column + 1))
    marks = [mark, *([error.context_mark] if error.context_mark else [])]
    for suspect in marks:
        if suspect.line < len(lines) and (advice := _advice(lines[suspect.line])):
            return Fault(advice, Place(file, suspect.line + 1, suspect.column + 1))
    for number in range(max(0, mark.line - 2), min(mark.line + 1, len(lines))):
        if stuck := _NO_BREAK_AFTER_KEY.match(lines[number]):
            message = "this is a no-break space, which YAML does not count; type an ordinary one"
            return Fault(message, Place(file, number + 1, stuck.end()))
    problem, context = error.problem or "", error.context or ""
    start = Place(file, marks[-1].line + 1, marks[-1].column + 1)
    if "quoted scalar" in context:
        if "escape" in problem or "hex" in problem:
            return Fault("inside double quotes a backslash is special; use single quotes", start)
        return Fault("this quotation mark is never closed", start)
    if "flow" in context:
        advice = "close this bracket, and put commas between its items and quotes round odd text"
        return Fault(advice, start)
    if "simple key" in context:
        return Fault("expected 'key: value', with a space after the colon", start)
    return Fault(
        f"this is not valid YAML ({problem}); check that it is indented like its neighbours, and "
        "that the line above has a space after its colon",
        Place(file, min(mark.line + 1, len(lines)), mark.column + 1),
    )


def _advice(line: str) -> str | None:
    if re.match(r"[ -]*\t", line):
        return "YAML does not allow tabs for indenting; use spaces"
    if re.match(r"[ -]*\xa0", line):
        return "this line is indented with no-break spaces; use ordinary spaces"
    entry = _ENTRY.match(line[: 10 * _LONGEST_FIX])
    assert entry
    value = entry["value"]
    if not entry["lead"] or _WHOLE_QUOTE.fullmatch(value):
        return None
    if re.match(r"\[|\{(?![{%])", value):
        bare = re.sub(r'"[^"]*"|\'[^\']*\'', "", value)
        if colour := re.search(r"#[0-9a-fA-F]{3,8}\b", bare):
            return f'YAML reads # as the start of a comment; write "{colour[0]}" in quotes'
        if expression := re.search(r"\{\{.*?\}\}", bare):
            return f"inside brackets, text with {expression[0]} in it needs quotes round it"
    for pattern, reason in _TRAPS:
        if re.match(pattern, value):
            return f"{reason}; {in_quotes(line)}"
    return None


def _control_character(lines: list[str], file: str) -> Fault:
    for number, line in enumerate(lines, 1):
        if found := yaml.reader.Reader.NON_PRINTABLE.search(line):
            message = f"remove the invisible character U+{ord(found[0]):04X}"
            return Fault(message, Place(file, number, found.start() + 1))
    return Fault("this is not valid YAML", Place(file))
