"""The reprint and the exports, as files for the browser to save."""

from __future__ import annotations

import io
import tempfile
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.changes.reprint import PDF, write_reprint
from punchboard.editor.folder import GameFolder
from punchboard.exporters.registry import target_named
from punchboard.exporters.run import run_export
from punchboard.model.game import Game
from punchboard.model.problems import Fault

_OUTPUT = "output"


def reprint(game: Game, options: Options) -> tuple[str, bytes]:
    with tempfile.TemporaryDirectory(prefix="punchboard-") as scratch:
        built = write_reprint(make_proof(game, options), "printed", Path(scratch))
        if not (built.folder / PDF).exists():
            raise Fault("nothing needs printing again")
        return f"{game.name}-{PDF}", (built.folder / PDF).read_bytes()


def export(game: Game, options: Options, target: str) -> tuple[str, bytes]:
    """A zip of the target's folder. That stays in `output`, since a saved table names its files."""
    target_named(target)
    name = "-".join(filter(None, (game.name, options.lang)))
    folder = GameFolder(game.folders.game).unlinked(_OUTPUT, name, target)
    result = run_export(game, target, folder.parents[1], Options(lang=options.lang), {})
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in sorted(result.files):
            archive.writestr(ZipInfo(path.relative_to(result.folder).as_posix()), path.read_bytes())
    return f"{name}-{target}.zip", packed.getvalue()
