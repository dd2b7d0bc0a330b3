"""The wheel, away from the checkout, on a machine with no libcairo."""

import json
import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

import punchboard
from support import ROOT, tree

WITHOUT_CAIRO = 'raise OSError("no library called cairo was found")'


def test_the_wheel_builds_the_same_files_as_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)
    (site / "cairocffi.py").write_text(WITHOUT_CAIRO)

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, check=True, capture_output=True, text=True
        ).stdout

    assert str(site) in python("-c", "import punchboard; print(punchboard.__file__)")
    assert len(python("-m", "punchboard", "list").splitlines()) == 4
    python("-m", "punchboard", "new", "mine")
    python("-m", "punchboard", "build", "mine", "bright-night")
    python("-m", "punchboard", "new", "copy", "--from", "bright-night")
    played = [
        python("-m", "punchboard", "playtest", game, "--games", "4", "--json", "-o", "played")
        for game in ("bright-night", "copy")
    ]
    assert played[0] == played[1] and json.loads(played[0])["finished"] == 4
    ours = punchboard.build("bright-night", tmp_path / "checkout").folder
    assert tree(tmp_path / "output/bright-night") == tree(ours)
