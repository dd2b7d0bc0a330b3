"""Several games are built side by side, in spawned processes."""

import signal
import subprocess
import sys
import time

import pytest

from support import Folder, run, tree

TEXT = "draw: [{text: {box: [5, 5, 50, 20], value: '{{ name }}'}}]"


def test_each_gets_the_files_and_messages_that_it_would_alone(tmp_path):
    first, broken, last = (Folder(tmp_path, name).template(TEXT) for name in ("é one", "b", "c"))
    broken.template("draw: [{text: {value: '{{ nmae }}'}}]")
    games = [game.path for game in (first, broken, last)]

    together = run("build", *games, "-o", first.output)
    files = tree(first.output)
    alone = [run("build", game, "-o", first.output) for game in games]

    assert together.exit_code == 1
    assert together.stdout == "".join(result.stdout for result in alone)
    assert together.stderr == "".join(result.stderr for result in alone)
    assert "did you mean 'name'" in together.stderr
    assert files == tree(first.output)
    assert {name.partition("/")[0] for name in files} == {"é one", "c"}


def test_namesakes_do_not_share_a_folder(tmp_path):
    first, second = (Folder(tmp_path / place).template(TEXT) for place in "ab")
    second.rows("- name: Two")
    result = run("build", first.path, second.path, "-o", first.output)
    assert result.exit_code == 2
    assert "two games are called 'game'" in result.stderr
    assert "svg/cards/one.svg" in tree(first.built)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_workers_end_with_the_command(tmp_path, name):
    games = [Folder(tmp_path, name).template(TEXT) for name in "ab"]
    games[1].rows([{"name": f"Card {number}"} for number in range(5000)])
    output = games[0].output
    command = [sys.executable, "-m", "punchboard", "build", *(g.path for g in games), "-o", output]
    with subprocess.Popen([*command, "--to", "png"], stderr=subprocess.PIPE, text=True) as build:
        while not (games[0].built / "manifest.json").exists() and build.poll() is None:
            time.sleep(0.02)
        build.send_signal(getattr(signal, name))
        # The pipe closes only once every worker has gone.
        assert "Traceback" not in build.stderr.read()
    assert build.returncode
    assert not (games[1].built / "manifest.json").exists()
