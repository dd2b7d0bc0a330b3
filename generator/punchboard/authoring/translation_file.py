"""The file that a translator fills in."""

from __future__ import annotations

import json
import re
from pathlib import Path

from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.builder.translating import untranslated
from punchboard.model.game import Game
from punchboard.model.problems import GameError, Place, Problems, UsageError
from punchboard.read.bundled import bundled_games
from punchboard.read.encoding import decode
from punchboard.read.files import Files
from punchboard.read.translations import read_translation, translation_path
from punchboard.system.saving import save_whole

_HEAD = """\
# Write each translation under its source, and leave the source as it is.
# Keep {{ names }}, {% tags %}, :icons: and pictures' addresses; they may move within the text.
"""


def extend_translation(game: Game, code: str) -> tuple[Path, int]:
    """Adds an entry for each text that has none, and changes no line. Returns how many it added."""
    if game.folders.game.resolve() in bundled_games().values():
        raise UsageError(f"copy the game first: punchboard new DIR --from {game.name}")
    files, problems = Files(game.folders), Problems()
    path = translation_path(files, code)
    wanted = _printed_texts(game)
    entries = read_translation(files, code, problems) if path.exists() else {}
    with problems.catching(Place(files.name_of(path))):
        if problems.count("error"):
            raise GameError(problems)
        files.require_inside(path)
        text = decode(files.read(path), files.name_of(path), problems) if path.exists() else _HEAD
        indent = first[1] if (first := re.search(r"(?m)^( *)- ", text)) else ""
        new = {s: was for s, was in untranslated(wanted, entries).items() if s not in entries}
        for source, was in new.items():
            lines = [f"# {wanted[source].file}:{wanted[source].line}"]
            if was:
                lines.append(f"# Was: {_in_quotes(was)}")
                lines.append(f"# Translated then as: {_in_quotes(entries[was].translation)}")
            lines += [*_scalar("- source", source), '  translation: ""']
            text = text.rstrip("\n") + "\n\n" + "".join(f"{indent}{line}\n" for line in lines)
        if new or not path.exists():
            save_whole(path, text)
        return path, len(new)
    raise GameError(problems)


def _printed_texts(game: Game) -> dict[str, Place]:
    """Found by drawing the game, so that ids, colours and file names are never among them."""
    wanted: dict[str, Place] = {}
    for low_ink in (False, True):
        proof = make_proof(game, Options(low_ink=low_ink), list_texts=True)
        if not proof.passes:
            raise GameError(proof.problems)
        assert proof.faces.world.translator
        wanted = {**proof.faces.world.translator.wanted, **wanted}
    return dict(sorted(wanted.items(), key=lambda text: text[1]))


def _scalar(key: str, text: str) -> list[str]:
    if "\n" in text and text.replace("\n", "").isprintable():
        return [f"{key}: |-", *(f"    {line}" for line in text.split("\n"))]
    return [f"{key}: {_in_quotes(text)}"]


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=not text.replace("\n", "").isprintable())
