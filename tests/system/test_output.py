import json
import os
import signal
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import punchboard
from support import SAMPLER, Folder, run, tree

NAMED = 'draw: [text: {box: [6, 6, 50, 10], value: "{{ name }}"}]'


@pytest.fixture
def built(game):
    game.rows([{"name": "One"}, {"name": "Two"}]).template(NAMED).build()
    return game


def test_what_a_build_writes(game):
    game.game("components:\n  cards: {template: card, back: back, rows: cards.yaml}")
    game.rows(
        "- {name: Fireball, count: 3, cost: 4, bonus: +1, odds: 0.5}\n- {name: Gone, count: 0}"
    )
    game.template(NAMED).template("background: navy", "back").build(to="pdf,svg,png")
    files = tree(game.built)
    faces = [
        f"{kind}/cards/{name}.{kind}" for kind in ("png", "svg") for name in ("_back", "fireball")
    ]
    assert set(files) == {"print.pdf", "manifest.json", *faces}
    manifest = json.loads(files["manifest.json"])
    assert (manifest["format"], manifest["title"]) == (1, "Test")
    cards = manifest["components"]["cards"]
    assert (cards["kind"], cards["size_mm"]) == ("card", [63.5, 88.9])
    assert cards["pieces"] == [
        {
            "id": "fireball",
            "count": 3,
            "fields": {"name": "Fireball", "cost": 4, "bonus": "+1", "odds": 0.5},
        },
        {"id": "gone", "count": 0, "fields": {"name": "Gone"}},
    ]


@pytest.mark.parametrize(
    ("colours", "backs"), [(["red", "#f00"], {"_back"}), (["red", "blue"], {"a.back", "b.back"})]
)
def test_backs_are_shared_when_they_look_the_same(game, colours, backs):
    game.game("components:\n  cards: {template: card, back: back, rows: cards.yaml}")
    game.rows([{"name": n, "c": c} for n, c in zip("ab", colours, strict=True)])
    game.template('background: "{{ c }}"', "back").build(to="svg")
    assert {path.stem for path in (game.built / "svg/cards").iterdir()} == {"a", "b", *backs}


def test_two_builds_give_the_same_bytes_whatever_the_hash_seed_or_locale(tmp_path):
    for seed, locale in (("1", "C"), ("2", "tr_TR.UTF-8")):
        command = [sys.executable, "-m", "punchboard", "build", SAMPLER, "-o", tmp_path / seed]
        subprocess.run(
            command, env={**os.environ, "PYTHONHASHSEED": seed, "LC_ALL": locale}, check=True
        )
    assert tree(tmp_path / "1") == tree(tmp_path / "2") != {}


def test_the_pdfs_date_is_source_date_epoch(game, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    assert b"D:20231114221320" in game.pdf().read_bytes()


def test_every_card_gets_a_file_of_its_own_inside_the_folder(game):
    ids = ["../../evil", "a/b", "a-b", "Fire", "fire", "CON", "_back", "x.back"]
    game.rows([{"id": id_, "name": id_} for id_ in ids] + [{"name": "Either/Or"}] * 2).template(
        NAMED
    ).build(to="svg")
    files = [name for name in tree(game.output.parent) if name.endswith(".svg")]
    assert len({name.casefold() for name in files}) == 10
    assert all(Path(name).parent == Path("output/game/svg/cards") for name in files)


def test_stale_files_go_but_only_our_own_and_only_in_the_formats_being_written(built):
    built.build(to="png")
    (built.built / "svg/cards/mine.svg").write_text("mine")
    built.rows([{"name": "One"}, {"name": "Renamed"}]).build(to="svg")
    names = set(tree(built.built))
    assert {n for n in names if n.startswith("svg")} == {
        f"svg/cards/{n}.svg" for n in ("one", "renamed", "mine")
    }
    assert {"png/cards/two.png", "print.pdf"} <= names
    built.build(to="png")
    assert "png/cards/two.png" not in tree(built.built)


def test_a_file_that_we_did_not_write_is_never_replaced(game):
    game.built.mkdir(parents=True)
    (game.built / "print.pdf").write_text("my thesis")
    with pytest.raises(punchboard.GameError, match="not a file that Punchboard wrote"):
        game.build()
    assert tree(game.built) == {"print.pdf": b"my thesis"}


def test_a_built_file_that_was_edited_is_kept(built):
    for name in ("one", "two"):
        (built.built / f"svg/cards/{name}.svg").write_text("retouched")
    built.rows([{"name": "One"}]).build()
    files = tree(built.built)
    assert files["svg/cards/one.edited.svg"] == files["svg/cards/two.svg"] == b"retouched"
    assert files["svg/cards/one.svg"].startswith(b"<?xml")


def test_a_forged_or_damaged_ledger_removes_nothing(built):
    from hashlib import sha256

    victim = built.output / "victim.svg"
    victim.write_text("x")
    ledger = built.built / ".punchboard/files.json"
    for text in (json.dumps({"files": {"../victim.svg": [sha256(b"x").hexdigest()]}}), "[{"):
        ledger.write_text(text)
        built.build()
        assert victim.exists()


def test_an_error_leaves_the_last_good_output_whole(built):
    before = tree(built.built)
    built.rows([{"name": "Changed"}, {"name": "Far too long " * 40}])
    assert run("build", built.path, "-o", built.output).exit_code == 1
    assert tree(built.built) == before


def test_a_selection_leaves_the_full_build_alone(built):
    from support import page_texts

    before = tree(built.built)
    built.build(only="cards:two")
    after = tree(built.built)
    assert after.pop("selection.pdf")
    assert after == before
    (text,) = page_texts(built.built / "selection.pdf")
    assert ("Two" in text, "One" in text) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize(
    ("name", "when", "outcome"),
    [
        ("SIGINT", "staging", "old"),
        ("SIGKILL", "staging", "old"),
        ("SIGINT", "swapping", "new"),
        ("SIGKILL", "swapping", None),
    ],
)
def test_an_interrupted_build_leaves_a_whole_output_and_the_next_one_right(
    built, tmp_path, name, when, outcome
):
    trees = {"old": tree(built.built)}
    rows = [{"name": "One", "count": 2}, {"name": "Three"}]
    fresh = Folder(tmp_path / "fresh").rows(rows).template(NAMED)
    trees["new"] = tree(fresh.build().folder)
    script = f"""
        import os, sys, punchboard
        seen = []
        def interrupt(event, arguments):
            if event == {"open" if when == "staging" else "os.rename"!r} and str(arguments[0]).endswith(".new"):
                seen.append(event)
                if len(seen) == 2:
                    os.kill(os.getpid(), {int(getattr(signal, name))})
        sys.addaudithook(interrupt)
        punchboard.build(sys.argv[1], sys.argv[2])
    """
    command = [sys.executable, "-c", textwrap.dedent(script), built.rows(rows).path, built.output]
    assert subprocess.run(command, capture_output=True).returncode != 0
    now = tree(built.built)
    assert now == trees.get(outcome, now)
    assert all(
        data in (trees["old"].get(file), trees["new"].get(file)) for file, data in now.items()
    )
    built.build()
    assert tree(built.built) == trees["new"]


def test_builds_side_by_side_take_turns(built):
    before = tree(built.built)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda paper: built.build(paper=paper), ["letter", "a3", "a5"]))
    built.build()
    assert tree(built.built) == before


@pytest.mark.parametrize("date", ["today", "9" * 30])
def test_a_build_date_that_is_no_date_is_named(built, monkeypatch, date):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", date)
    with pytest.raises(punchboard.GameError, match=f"SOURCE_DATE_EPOCH is '{date}'"):
        built.build()
