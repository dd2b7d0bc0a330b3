import os
import shutil
import subprocess

import pytest

from support import tool

CARD = """
    draw:
      - text: {box: [5, 5, 53, 10], value: "{{ name }}"}
      - text: {box: [5, 20, 53, 10], value: "Cost {{ cost }}"}
"""


@pytest.fixture
def deck(game):
    """Three cards, whose `note` is not printed."""
    return game.template(CARD).rows("""
        - {name: Fireball, count: 3, cost: 4, note: burns everything}
        - {name: Jab, count: 2, cost: 1, note: a quick one}
        - {name: Wall, cost: 2, note: holds the line}
    """)


@pytest.fixture
def keep(tmp_path):
    """Copies a game as it is now, and gives the copy's path."""
    return lambda game, name="old": shutil.copytree(game.path, tmp_path / name)


@pytest.fixture
def edit():
    def edit(game, old, new, file="cards.yaml"):
        text = (game.path / file).read_text(encoding="utf-8")
        assert old in text
        game.write(file, text.replace(old, new).encode())

    return edit


@pytest.fixture
def git():
    program = tool("git")
    environment = {name: value for name, value in os.environ.items() if name[:4] != "GIT_"}
    environment |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    settings = "-c", "user.name=Test", "-c", "user.email=test@example.invalid"

    def git(folder, *arguments, given=""):
        done = subprocess.run(
            [program, *settings, *map(str, arguments)],
            cwd=folder, env=environment, input=given, capture_output=True, text=True, check=True,
        )  # fmt: skip
        return done.stdout.strip()

    return git


@pytest.fixture
def commit(git):
    def commit(folder):
        git(folder, "init")
        git(folder, "add", "--all")
        git(folder, "commit", "--message", "A version")

    return commit
