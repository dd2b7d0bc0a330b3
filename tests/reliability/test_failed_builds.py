"""However a build fails, the last good output is whole and the next build is right."""

import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from itertools import count

import pytest

import punchboard
from reliability.child import command, posix_only, run_alone
from support import Folder, tree

NAMED = 'draw: [text: {box: [6, 6, 50, 10], value: "{{ name }}"}]'
NEW_ROWS = [{"name": "One", "count": 2}, {"name": "Three"}]

# Builds again and again from the same start, each time in a fork that is stopped one step later.
AT_EVERY_STEP = """
import itertools, os, shutil, sys, punchboard
game, start, results, signal_number = sys.argv[1:]
loaded = punchboard.load(game)
punchboard.build(loaded, results + "-warm")
for step in itertools.count(1):
    output = shutil.copytree(start, f"{results}/{step}")
    if not os.fork():
        steps = itertools.count(1)
        def stop(event, arguments):
            changes = event in ("os.rename", "os.link", "os.remove", "os.rmdir")
            if (changes or event == "open" and arguments[1] == "w") and next(steps) == step:
                os.kill(os.getpid(), int(signal_number))
        sys.addaudithook(stop)
        status = 1
        try:
            punchboard.build(loaded, output)
            status = 0
        finally:
            os._exit(status)
    if os.wait()[1] == 0:
        break
"""


@pytest.fixture
def versions(game, tmp_path):
    """The output that is there, and the output that the game's files would now give."""
    old = tree(game.rows([{"name": "One"}, {"name": "Two"}]).template(NAMED).build().folder)
    game.rows(NEW_ROWS)
    return old, tree(Folder(tmp_path / "fresh").rows(NEW_ROWS).template(NAMED).build().folder)


@posix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_build_stopped_at_each_step_in_turn(game, versions, tmp_path, name):
    old, new = versions
    results, loaded = tmp_path / "results", game.load()
    arguments = [game.path, game.output, results, str(getattr(signal, name).value)]
    subprocess.run([sys.executable, "-c", AT_EVERY_STEP, *arguments], check=True)
    left = {output: tree(output / "game") for output in results.iterdir()}
    assert len(left) > 15 and old in left.values() and new in left.values()
    for output, files in left.items():
        # Nothing can put off SIGKILL. Amid the renames it leaves each file whole, old or new.
        assert files in (old, new) or name == "SIGKILL"
        assert old.keys() & new.keys() <= files.keys()
        assert all(data in (old.get(file), new.get(file)) for file, data in files.items())
        assert tree(punchboard.build(loaded, output).folder) == new


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_a_rename_that_fails_at_each_step_in_turn(game, versions, monkeypatch, has_hard_links):
    old, new = versions
    loaded, real = game.load(), os.replace
    if not has_hard_links:
        monkeypatch.setattr(os, "link", lambda *_: os.stat(""))  # noqa: PTH116 (raises OSError)
    for step in count(1):
        calls = count(1)

        def replace(source, target, step=step, calls=calls):
            if next(calls) == step:
                raise OSError(errno.ENOSPC, "No space left on device", str(source))
            real(source, target)

        monkeypatch.setattr(os, "replace", replace)
        try:
            punchboard.build(loaded, game.output)
            break
        except punchboard.GameError as error:
            assert "cannot write here: No space left" in str(error)
            assert tree(game.built) == old
    # Only the ledger was left to write, and the next build does without it.
    assert step > 6 and tree(game.built) == new
    monkeypatch.undo()
    assert tree(game.rows([{"name": "One"}, {"name": "Two"}]).build().folder) == old


@posix_only
def test_a_disk_that_fills_up_in_the_middle_of_the_pdf(game, versions):
    old, new = versions
    result = run_alone("build", game.path, "-o", game.output, FSIZE=len(new["print.pdf"]) // 2)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{game.built}:1:1: error: cannot write here: ")
    assert tree(game.built) == old
    assert not (game.built / ".punchboard" / "stage").exists()
    assert tree(game.build().folder) == new


def test_a_disk_that_fills_up_while_an_edited_file_is_kept(game, versions, monkeypatch):
    def half_a_copy(_, target):
        target.write_bytes(b"retou")
        raise OSError(errno.ENOSPC, "No space left on device")

    (game.built / "print.pdf").write_bytes(b"retouched")
    monkeypatch.setattr(shutil, "copy2", half_a_copy)
    with pytest.raises(punchboard.GameError, match="No space left"):
        game.build()
    assert tree(game.built) == versions[0] | {"print.pdf": b"retouched"}


def test_a_pdf_that_a_viewer_holds_open(game, versions, monkeypatch):
    old, new = versions
    pdf, real = game.built / "print.pdf", os.replace

    def as_on_windows(source, target):
        if any(str(path).endswith(str(pdf)) for path in (source, target)):
            raise PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        real(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    for fails_to_link in (False, True):
        if fails_to_link:
            monkeypatch.setattr(os, "link", lambda *_: os.stat(""))  # noqa: PTH116
        with pytest.raises(punchboard.GameError, match=r"print\.pdf:1:1: .* program, close it"):
            game.build()
        assert tree(game.built) == old
    monkeypatch.undo()
    assert tree(game.build().folder) == new


def test_a_failed_build_gives_back_the_only_file_of_a_folder(game, monkeypatch):
    before, real = tree(game.build().folder), os.replace

    def refusing_the_new_manifest(source, target):
        if str(source).endswith(".new") and str(target).endswith("manifest.json"):
            raise PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        real(source, target)

    monkeypatch.setattr(os, "replace", refusing_the_new_manifest)
    with pytest.raises(punchboard.GameError, match=r"manifest\.json:1:1"):
        game.rows("- name: Two").build()
    assert tree(game.built) == before


def test_two_processes_that_build_at_once_leave_one_whole_output(game, versions):
    builds = [
        subprocess.Popen(command("build", game.path, "-o", game.output, "--set", f"cards.one.name={name}"))
        for name in ("Ann", "Bo")
    ]  # fmt: skip
    assert [build.wait() for build in builds] == [0, 0]
    files = tree(game.built)
    last = json.loads(files["manifest.json"])["components"]["cards"]["pieces"][0]["fields"]["name"]
    alone = punchboard.build(game.load(set={"cards.one.name": last}), game.output.parent / "alone")
    assert files == tree(alone.folder)
    assert tree(game.build().folder) == versions[1]
