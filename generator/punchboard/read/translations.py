"""A game's translation files: `translations/CODE.yaml`, each a list of sources and translations."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from punchboard.model.problems import Fault, Place, Problems, UsageError
from punchboard.model.source import Node, Section
from punchboard.model.wording import quoted, suggestion
from punchboard.read.files import Files
from punchboard.read.yaml_file import read_yaml

ENTRY_KEYS = ("source", "translation")

_CODE = re.compile(r"[A-Za-z]{2,8}([-_][A-Za-z0-9]{1,8}){0,3}")


class TranslationEntry(NamedTuple):
    translation: str  # empty until the translator has come to it
    place: Place


def translation_path(files: Files, code: str) -> Path:
    if not _CODE.fullmatch(code):
        raise UsageError(f"{quoted(code)} is not a language code, such as fr or pt-BR")
    # Windows and macOS would take FR.yaml and fr.yaml for one file, so all systems do.
    name = next((c for c in translated_languages(files) if c.lower() == code.lower()), code)
    return files.folders.game / "translations" / f"{name}.yaml"


def translated_languages(files: Files) -> list[str]:
    paths = files.listing(files.folders.game / "translations", ".yaml")
    return [path.stem for path in paths if _CODE.fullmatch(path.stem)]


def read_translation(files: Files, code: str, problems: Problems) -> dict[str, TranslationEntry]:
    """By source text."""
    path = translation_path(files, code)
    if not path.is_file():
        hint = suggestion(code, translated_languages(files))
        hint = hint or f"; start one with `punchboard translate GAME {code}`"
        raise UsageError(f"--lang: the game has no translation {quoted(code)}{hint}")
    entries: dict[str, TranslationEntry] = {}
    with problems.catching(Place(files.name_of(path))):
        for node in read_yaml(files, path, problems).items("a translation"):
            with problems.catching(node.place):
                section = Section(node, "an entry", ENTRY_KEYS, problems)
                source = _text(section.require("source", "Draw a card."))
                if source in entries:
                    first = entries[source].place.line
                    raise Fault(f"{quoted(source)} is also on line {first}; remove one")
                given = section.nodes.get("translation")
                entries[source] = TranslationEntry(
                    _text(given) if given else "", (given or node).place
                )
    return entries


def _text(node: Node) -> str:
    if not isinstance(node.content, str):
        raise Fault("expected text; put it in double quotes", node.place)
    return node.content.strip()
