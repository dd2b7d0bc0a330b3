"""A proof that passed, written to its folder."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from punchboard.builder.cache.recipes import Recipes
from punchboard.builder.face_files import face_files
from punchboard.builder.print_files import PrintFiles
from punchboard.builder.proof import Proof
from punchboard.model.problems import GameError, Problem
from punchboard.system.output import OutputFolder
from punchboard.write.manifest import write_manifest

# Each is made on request, and is not a full build's to remove.
_ON_REQUEST = ("selection.pdf", "reprint.pdf", "essentials.pdf")
_CREDITS = "credits.txt"


@dataclass(frozen=True)
class Build:
    """What a build wrote."""

    folder: Path
    files: tuple[Path, ...]
    sheets: int  # of paper; 0 if no PDF was written
    advice: str  # how to print them
    problems: tuple[Problem, ...]  # warnings and notes


def write_proof(proof: Proof) -> Build:
    if not proof.passes:
        raise GameError(proof.problems)
    options = proof.options
    formats = ("pdf",) if options.is_partial else options.formats
    if "png" in options.formats and options.is_partial:
        proof.problems.note(proof.game.place, "only a full build writes PNGs, so there are none")
    printing = PrintFiles(proof) if "pdf" in formats else None

    store = options.store_for(proof.game.name)
    assert store, "the options name no output"
    destination = OutputFolder(store.output, proof.problems)
    recipes = Recipes(store, destination)

    def files() -> Iterator[tuple[str, bytes]]:
        if printing:
            yield from printing.files()
        if options.is_partial:
            return
        if face_formats := [name for name in formats if name != "pdf"]:
            yield from face_files(proof, face_formats, recipes.keeps)
        sizes = {
            component.id: made[0].front.size for component, made in proof.cutouts.items() if made
        }
        if credits := proof.faces.icons.credits():
            yield _CREDITS, credits.encode(errors="replace")
        yield "manifest.json", write_manifest(proof.game, sizes)

    def is_stale(name: str) -> bool:
        is_ours = name == _CREDITS or name.rpartition(".")[2] in formats
        return is_ours and not options.is_partial and name not in _ON_REQUEST

    def save_cache() -> None:
        if not options.is_partial:  # A selection has only some of the faces.
            recipes.save(is_stale)
            store.save(proof.reusable_caches)

    with proof.problems.catching(proof.game.place):
        written = destination.replace(files(), is_stale, save_cache)
        advice = printing.advice if printing else ""
        return Build(
            store.output,
            tuple(written),
            printing.sheets if printing else 0,
            advice,
            tuple(proof.problems),
        )
    raise GameError(proof.problems)
