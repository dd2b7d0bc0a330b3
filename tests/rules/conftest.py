import pytest

from punchboard.model.problems import Problems
from punchboard.read.game_file import read_game
from punchboard.rules.checks import check_content


@pytest.fixture
def findings(game):
    """What the fields, rules and figures of the `game` fixture find."""

    def find():
        loaded = read_game(game.path)
        problems = Problems(loaded.problems)
        check_content(loaded, problems)
        return [str(problem) for problem in problems]

    return find
