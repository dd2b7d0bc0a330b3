import json
import os
import subprocess
import sys

import pytest

import punchboard
from support import run, tree


def process(*arguments, **options):
    environment = {**os.environ, "PUNCHBOARD_DEBUG": "", **options.pop("env", {})}
    command = [sys.executable, "-m", "punchboard", *map(str, arguments)]
    return subprocess.run(command, env=environment, **{"capture_output": True, **options})


def test_version():
    assert run("--version").stdout == f"punchboard {punchboard.__version__}\n"


def test_help_loads_none_of_the_engine():
    result = process("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert b"punchboard new" in result.stdout
    assert not [
        name
        for name in (b"jinja2", b"yaml", b"reportlab", b"punchboard.model")
        if name in result.stderr
    ]


def test_a_build_says_what_it_wrote_and_how_to_print_it(tmp_path, monkeypatch):
    assert run("new", tmp_path / "my game").exit_code == 0
    monkeypatch.chdir(tmp_path / "my game")
    result = run("build", "--paper", "letter", "--flip", "short")
    assert (result.exit_code, result.stderr) == (0, "")
    assert f"{os.path.join('output', 'my game', 'print.pdf')}  (3 sheets)" in result.stdout  # noqa: PTH118
    assert "Letter paper at actual size" in result.stdout
    assert "double-sided, flipping on the short edge" in result.stdout


def test_check_writes_nothing_and_gives_json(game, monkeypatch):
    monkeypatch.chdir(game.template("background: redd").path)
    before = tree(game.path)
    result = run("check", "--json")
    assert result.exit_code == 1
    message = "background: 'redd' is not a colour; did you mean 'red'?"
    assert json.loads(result.stdout) == {
        "problems": [
            {
                "level": "error",
                "message": message,
                "file": "templates/card.yaml",
                "line": 1,
                "column": 13,
            }
        ]
    }
    assert run("check").stderr == f"templates/card.yaml:1:13: error: {message}\n"
    assert tree(game.path) == before


def test_a_rule_stops_a_build_and_a_warning_only_with_strict(game):
    rule = "components: {cards: {template: card}}\nrules: [{rule: Many, expect: cards.total > 1%s}]"
    assert run("build", game.game(rule % "").path, "-o", game.output).exit_code == 1
    assert (
        run(
            "build", game.game(rule % ", level: warning").path, "-o", game.output, "--strict"
        ).exit_code
        == 1
    )
    assert not game.output.exists()
    result = run("build", game.path, "-o", game.output)
    assert (result.exit_code, ": warning: " in result.stderr) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--paper", "a44"], "did you mean 'a4'"),
        (["--to", "jpg"], "use pdf, svg or png"),
        (["--only", "crads"], "did you mean 'cards'"),
        (["--only", "cards:on"], "did you mean 'one'"),
        (["--back-offset", "1"], "such as 0.5,-1"),
        (["--bleed", "-1"], "0 or more"),
        (["--set", "nothing"], "NAME=VALUE"),
        (["pawnbrokr"], "did you mean 'pawnbroker'"),
    ],
)
def test_wrong_usage_exits_with_2_and_says_what_to_do(game, arguments, message):
    result = run("build", game.path, "-o", game.output, *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert not game.output.exists()


def test_one_broken_game_does_not_stop_another(game, tmp_path):
    assert run("new", tmp_path / "good").exit_code == 0
    result = run("build", game.template("draw: 3").path, tmp_path / "good", "-o", game.output)
    assert result.exit_code == 1
    assert [path.name for path in game.output.iterdir()] == ["good"]


def test_a_path_wins_over_a_bundled_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "Pawnbroker" in run("list", "pawnbroker").stdout
    run("new", "pawnbroker")
    assert "27 cards" in run("list", "pawnbroker").stdout


def test_a_console_that_is_not_utf8_gets_the_message_and_no_traceback(game):
    game.rows("- name: Żółw").template('draw: [icon: "{{ name }}"]')
    result = process("check", game.path, env={"PYTHONIOENCODING": "ascii"})
    assert result.returncode == 1
    assert b"there is no icon" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_long_work_shows_progress_on_a_terminal_only(game):
    import pty

    game.rows([{"n": n} for n in range(12)]).template(
        'draw: [fingerprint: {seed: "{{ n }}", ridges: 50}]'
    )
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "punchboard", "check", game.path],
        stderr=theirs,
        env={**os.environ, "TERM": "xterm"},
    ) as check:
        os.close(theirs)
        shown = b""
        while b"Drawing" not in shown:
            shown += os.read(ours, 4096)
        check.kill()
    os.close(ours)
    assert b"Drawing" not in process("check", game.rows([{"n": 1}]).path).stderr


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("punchboard tr", "translate"),
        ("punchboard build paw", "pawnbroker"),
        ("punchboard odds pawnbroker --size ta", "tarot"),
        ("punchboard build --paper let", "letter"),
    ],
)
def test_the_shell_can_complete(words, expected):
    assert "_PUNCHBOARD_COMPLETE" in run("completion", "zsh").stdout
    asking = {
        "_PUNCHBOARD_COMPLETE": "bash_complete",
        "COMP_WORDS": words,
        "COMP_CWORD": str(words.count(" ")),
    }
    assert process(env=asking).stdout.decode().split() == [f"plain,{expected}"]


def test_a_build_of_some_pieces_says_that_it_writes_no_pngs(game):
    result = run("build", game.path, "--essentials", "--to", "pdf,png", "-o", game.output)
    assert "only a full build writes PNGs" in result.stderr


def test_python_does_the_same_jobs(game):
    assert set(punchboard.__all__) == {"GameError", "build", "check", "diff", "export", "load", "stats", "tune"}  # fmt: skip
    loaded = game.rows("- {name: One, count: 2, cost: 4}").load(set={"cards.one.cost": 3})
    (piece,) = loaded.components["cards"].pieces
    assert (loaded.title, piece.id, piece.count, piece.fields["cost"]) == ("Test", "one", 2, 3)
    result = punchboard.build(loaded, game.output)
    assert (result.sheets, result.files[0]) == (1, game.built / "print.pdf")
    with pytest.raises(punchboard.GameError) as raised:
        game.template("background: redd").build()
    assert list(raised.value.problems) == punchboard.check(game.path)
