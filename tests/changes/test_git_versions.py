import hashlib
import os
import shutil
import subprocess
from contextlib import suppress

import pytest

import punchboard
from punchboard.changes.versions import old_version
from support import Folder, run

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs links and shell scripts")


def fields(game, since="git:HEAD", **options):
    return [c.fields for c in punchboard.diff(game.load(**options), since).changes]


@pytest.fixture
def trap(tmp_path):
    """A program, and the file that it leaves if it is ever run."""
    script, mark = tmp_path / "trap.sh", tmp_path / "sprung"
    script.write_text(f"#!/bin/sh\ntouch '{mark}'\n")
    script.chmod(0o755)
    return script, mark


def test_commits_tags_and_a_game_below_the_top(deck, edit, git, commit):
    top = deck.path.parent
    commit(top)
    git(top, "tag", "--annotate", "v1", "--message", "First")
    edit(deck, "cost: 4", "cost: 3")
    commit(top)
    edit(deck, "cost: 3", "cost: 5")
    assert fields(deck) == [{"cost": (3, 5)}]
    for revision in ("HEAD~1", "HEAD^", "v1", git(top, "rev-parse", "--short", "HEAD~")):
        assert fields(deck, f"git:{revision}") == [{"cost": (4, 5)}]


def test_a_second_work_tree(deck, edit, git, commit, tmp_path):
    commit(deck.path)
    git(deck.path, "worktree", "add", tmp_path / "second")
    found = punchboard.diff(
        punchboard.load(tmp_path / "second", set={"cards.jab.cost": 0}), "git:HEAD"
    )
    assert [change.fields for change in found.changes] == [{"cost": (1, 0)}]


def test_a_bare_table_is_read_with_the_same_options(game, commit):
    commit(game.write("deck.csv", "name,cost\nJab,1\nWall,2\n").path)
    game.write("deck.csv", "name,cost\nJab,1\nWall,3\n")
    diff = punchboard.diff(punchboard.load(game.path / "deck.csv", size="tarot"), "git:HEAD")
    assert [change.id for change in diff.changes] == ["wall"]


def test_an_allowed_folder_is_read_at_the_revision_too(deck, edit, commit, tmp_path):
    (common := tmp_path / "common").mkdir()
    shutil.move(deck.path / "cards.yaml", common)
    edit(deck, "cards.yaml", "../common/cards.yaml", "game.yaml")
    commit(tmp_path)
    edit(deck, "cost: 4", "cost: 3", "../common/cards.yaml")
    assert fields(deck, allow=common) == [{"cost": (4, 3)}]


def test_a_large_file_comes_from_the_local_store(deck, commit):
    rows = (deck.path / "cards.yaml").read_bytes()
    name = hashlib.sha256(rows).hexdigest()
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{name}\nsize {len(rows)}\n"
    commit(deck.rows(pointer).path)
    deck.rows(rows).write(f".git/lfs/objects/{name[:2]}/{name[2:4]}/{name}", rows)
    assert fields(deck) == []


@pytest.mark.parametrize(
    "revision",
    ["", "nope", "--output=x", "-h", ":game.yaml", "HEAD:", "^HEAD", "HEAD..HEAD", "HEAD\nHEAD"],
)
def test_what_is_no_revision(deck, commit, revision):
    commit(deck.path)
    result = run("diff", deck.path, f"--since=git:{revision}")
    assert result.exit_code == 2
    assert "knows no revision" in result.stderr


def test_no_repository_and_no_game_in_it(deck, commit):
    assert "no git repository" in run("diff", deck.path, "--since", "git:HEAD").stderr
    commit(deck.path.parent)
    later = Folder(deck.path.parent, "later")
    assert "has no game.yaml" in run("diff", later.path, "--since", "git:HEAD").stderr


@posix_only
def test_no_setting_of_the_repository_is_run(deck, edit, git, commit, trap):
    script, mark = trap
    commit(deck.write(".gitattributes", "* filter=x diff=x export-ignore").path)
    for key in (
        "core.fsmonitor", "core.pager", "pager.ls-tree", "core.alternateRefsCommand",
        "filter.x.smudge", "filter.x.clean", "diff.x.textconv", "diff.external",
    ):  # fmt: skip
        git(deck.path, "config", key, script)
    for hook in ("post-checkout", "post-index-change", "reference-transaction"):
        shutil.copy(script, deck.path / ".git/hooks" / hook)
    edit(deck, "cost: 4", "cost: 3")
    assert fields(deck) == [{"cost": (4, 3)}]
    assert not mark.exists()
    git(deck.path, "status")
    assert mark.exists(), "the trap does not work"


@posix_only
def test_a_partial_clone_fetches_nothing(deck, git, commit, trap):
    script, mark = trap
    commit(deck.path)
    blob = git(deck.path, "rev-parse", "HEAD:cards.yaml")
    (deck.path / ".git/objects" / blob[:2] / blob[2:]).unlink()
    for key, value in {
        "core.repositoryFormatVersion": 1, "extensions.partialClone": "origin",
        "remote.origin.promisor": "true", "remote.origin.url": f"ext::{script}",
        "protocol.ext.allow": "always",
    }.items():  # fmt: skip
        git(deck.path, "config", key, value)
    with pytest.raises(punchboard.GameError):
        fields(deck)
    assert not mark.exists()
    with suppress(subprocess.CalledProcessError):
        git(deck.path, "cat-file", "blob", blob)
    assert mark.exists(), "the trap does not work"


def test_a_sheet_link_in_a_revision_is_not_fetched(deck, edit, commit, monkeypatch):
    monkeypatch.setattr("punchboard.read.tables.google_sheets._download", pytest.fail)
    link = '"https://docs.google.com/spreadsheets/d/abc"'
    edit(deck, "cards.yaml", link, "game.yaml")
    commit(deck.path)
    edit(deck, link, "cards.yaml", "game.yaml")
    with pytest.raises(punchboard.GameError, match="git keeps no copy of a linked sheet"):
        fields(deck)


@posix_only
@pytest.mark.parametrize("target", ["rows/real.yaml", "linked/real.yaml", "../real.yaml", "/"])
def test_a_link_is_followed_only_inside_the_game(deck, commit, tmp_path, target):
    link = deck.path / "cards.yaml"
    rows = link.read_bytes()
    deck.write("rows/real.yaml", rows).write("../real.yaml", rows)
    (deck.path / "linked").symlink_to("rows")
    link.unlink()
    link.symlink_to(tmp_path / "real.yaml" if target == "/" else target)
    commit(tmp_path)
    link.unlink()
    deck.rows(rows)
    if target[0].isalpha():
        assert fields(deck) == []
    else:
        with pytest.raises(punchboard.GameError, match=r"no file 'cards\.yaml'"):
            fields(deck)


@posix_only
@pytest.mark.parametrize("way", ["link", "file", "objects", "alternates"])
def test_a_store_that_leads_to_another_repository_is_refused(deck, keep, commit, way):
    commit(deck.path)
    other, own = keep(deck, "other") / ".git", deck.path / ".git"
    shutil.rmtree(own if way in ("link", "file") else own / "objects")
    if way == "link":
        own.symlink_to(other)
    elif way == "file":
        own.write_text(f"gitdir: {other}\n")
    elif way == "objects":
        (own / "objects").symlink_to(other / "objects")
    else:
        deck.write(".git/objects/info/alternates", f"{other}/objects\n")
    with pytest.raises(punchboard.GameError, match="leads outside"):
        fields(deck)
    assert fields(deck, allow=other) == []


def test_a_tree_cannot_name_a_file_above_itself(deck, git, commit):
    commit(deck.path)
    listing = git(deck.path, "ls-tree", "HEAD")
    inner = git(deck.path, "rev-parse", "HEAD:templates")
    tree = git(deck.path, "mktree", given=f"{listing}\n040000 tree {inner}\t..\n")
    revision = git(deck.path, "commit-tree", tree, "-m", "Odd")
    with old_version(deck.load(), f"git:{revision}") as old:
        assert list(old.folders.game.parent.iterdir()) == [old.folders.game]
    assert not old.folders.game.exists()
