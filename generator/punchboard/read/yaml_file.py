"""YAML files, of which only those that have changed since the last build are parsed again."""

from __future__ import annotations

from pathlib import Path

from punchboard.model.problems import Problems
from punchboard.model.source import Node
from punchboard.read.encoding import decode
from punchboard.read.files import Files
from punchboard.read.yaml_parser import nodes_of


def read_yaml(files: Files, path: Path, problems: Problems) -> Node:
    name = files.name_of(path)
    text = decode(files.read(path), name, problems)
    key, reported = ("yaml", name, files.digest_of(path)), problems.reported
    node: Node = files.parsed.find(key) or parse_yaml(text, name, problems)
    if problems.reported == reported:  # A slip must be met again, to be reported again.
        files.parsed.store(key, node)
    return node


def parse_yaml(text: str, file: str, problems: Problems, *, draft: bool = False) -> Node:
    """Raises a Fault if the text is not YAML at all, and reports lesser slips."""
    return nodes_of(text, file, problems, draft)
