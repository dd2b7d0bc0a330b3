"""An export from start to end: check the game, write the files, and keep them only if they pass."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.exporters.job import ExportJob
from punchboard.exporters.preflight.faces import check_faces
from punchboard.exporters.preflight.moved_art import check_moved_art
from punchboard.exporters.proof_sheet import proof_sheet
from punchboard.exporters.registry import target_named
from punchboard.exporters.report import report
from punchboard.exporters.settings import Settings
from punchboard.exporters.target import Target
from punchboard.model.game import Game
from punchboard.model.problems import GameError, Problem, Problems
from punchboard.model.values import Value
from punchboard.system.output import OutputFolder

REPORT = "README.md"
PROOF = "proof-sheet.pdf"


@dataclass(frozen=True)
class Export:
    folder: Path
    files: tuple[Path, ...]
    problems: tuple[Problem, ...]  # warnings and notes


def run_export(
    game: Game, name: str, output: Path, options: Options, given: Mapping[str, Value]
) -> Export:
    """`given` overrides the target's settings, where it is not None."""
    target = target_named(name)
    problems = Problems(game.problems)
    settings = Settings(name, target, game, given, problems)
    options = replace(options, home_sheets=False)
    proof = make_proof(replace(game, problems=tuple(problems)), options)
    if not proof.passes:
        raise GameError(proof.problems)
    folder = output / "-".join(filter(None, (game.name, options.lang))) / name
    job = ExportJob(name, proof, settings, folder)
    with proof.problems.catching(game.place):
        written = OutputFolder(folder, proof.problems).replace(_files(job, target), lambda _: True)
        return Export(folder, tuple(written), tuple(proof.problems))
    raise GameError(proof.problems)


def _files(job: ExportJob, target: Target) -> Iterator[tuple[str, bytes]]:
    """Raises GameError at the end, before anything is replaced, if preflight fails."""
    names = set()
    for file in target.files(job):
        verdicts = file.check(file.data) if file.check else {}
        if file.name.casefold() in names:
            verdicts["names"] = "would be written twice; give one of its components another id"
        for check, fault in verdicts.items():
            job.judge(check, file.place or job.game.place, fault and f"{file.name} {fault}")
        names.add(file.name.casefold())
        yield file.name, file.data
    check_faces(job)
    check_moved_art(job)
    if not names and not job.problems.count("error"):
        job.problems.error(job.game.place, f"nothing in this game can be exported for {job.name}")
    if not job.proof.passes:
        raise GameError(job.problems)
    if credits := job.proof.faces.icons.credits():
        yield "credits.txt", credits.encode(errors="replace")
    yield PROOF, proof_sheet(job)
    yield REPORT, report(job, target).encode(errors="replace")
