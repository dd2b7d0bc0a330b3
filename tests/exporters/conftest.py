import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from punchboard.exporters.api import export as export_game
from punchboard.model.problems import GameError
from support import require, tool

FOGRA39 = Path("/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc")


@pytest.fixture
def export(game):
    return lambda target, **options: export_game(game.path, target, game.output, **options)


@pytest.fixture
def refusal(export):
    """The errors that stop an export, as one text."""

    def errors(target, **options):
        with pytest.raises(GameError) as raised:
            export(target, **options)
        return "\n".join(str(p) for p in raised.value.problems if p.level == "error")

    return errors


@pytest.fixture
def told():
    return lambda result: "\n".join(map(str, result.problems))


@pytest.fixture
def profile():
    require(FOGRA39.exists(), "scribus-data")
    return FOGRA39


@pytest.fixture
def read_with():
    """What a program prints. It must succeed."""

    def output(name, *arguments):
        command = [tool(name), *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    return output


@pytest.fixture
def plates(tmp_path_factory, read_with):
    """Ghostscript's separations of one page: percentages of ink, by the plate's name."""

    def separated(pdf, page=1, dpi=127):
        folder = tmp_path_factory.mktemp("plates")
        pages = f"-dFirstPage={page}", f"-dLastPage={page}"
        read_with("gs", "-q", "-sDEVICE=tiffsep", f"-r{dpi}", *pages, "-o", folder / "p.tif", pdf)
        return {
            path.stem[2:-1]: (255 - np.asarray(Image.open(path), float)) / 2.55
            for path in folder.glob("p(*).tif")
        }

    return separated
