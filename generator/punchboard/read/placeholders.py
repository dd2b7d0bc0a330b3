"""`{{ field }}` in a row's text. Nothing else in a row is ever code."""

from __future__ import annotations

import re
from collections.abc import Mapping

from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.values import Value, shown

PLACEHOLDER = re.compile(r"\{\{([^{}]{1,200})\}\}")


def find(name: str, fields: Mapping[str, Value], values: Mapping[str, Value]) -> Value:
    """What a placeholder names, or None. Dots go into mappings: `fines.letter`."""
    name = name.strip()
    for source in (fields, values):
        if name in source:
            return source[name]
    first, *rest = name.split(".")
    found: Value = {"row": fields, "values": values}.get(first)
    if found is None and rest:
        found = find(first, fields, values)
    for step in rest:
        found = found[step] if isinstance(found, Mapping) and step in found else None
    return found if rest else None


def filled(text: str, fields: Mapping[str, Value], values: Mapping[str, Value]) -> str:
    length = len(text)

    def replacement(match: re.Match[str]) -> str:
        nonlocal length
        found = find(match[1], fields, values)
        result = match[0] if found is None else shown(found)
        length += len(result)
        if length > limits.EXPRESSION_ITEMS:
            raise Fault(f"this text passes the limit of {limits.EXPRESSION_ITEMS:,} characters")
        return result

    return PLACEHOLDER.sub(replacement, text) if "{{" in text else text
