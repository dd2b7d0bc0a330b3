import pytest

from punchboard.model.problems import UsageError
from punchboard.playtest.kit.content import PlainGame
from punchboard.playtest.running.faults import ModelError
from punchboard.playtest.running.playing import PlaySetting
from punchboard.playtest.running.pool import Pool
from punchboard.playtest.sweep import parse_sweep


def test_a_turn_that_never_ends_is_stopped_at_its_line(game):
    game.write(
        "playtest.py",
        """
        from punchboard.playtest import Model
        class Loop(Model):
            def turn(self, seat):
                while self.match.strategies[0] == "stuck": self.match.roll()
        """,
    )
    setting = PlaySetting(2, ("fine", "stuck"), "", 5)
    with Pool(game.path, 1, patience=0.3) as pool, pytest.raises(ModelError) as caught:
        pool.play(PlainGame({}, {}), setting, range(4), lambda _: None)
    assert (caught.value.place[:2], caught.value.seed) == (("playtest.py", 4), 1)
    assert "loop" in caught.value.message


def test_progress_counts_every_game(game):
    model = "from punchboard.playtest import Model\nclass Idle(Model):\n def turn(self, seat): pass"
    done = []
    with Pool(game.write("playtest.py", model).path, 2) as pool:
        records = pool.play(
            PlainGame({}, {}), PlaySetting(2, ("a",), "", 5), range(7, 57), done.append
        )
    assert [record.seed for record in records] == list(range(7, 57))
    assert (len(done), done[-1]) == (3, 50)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("hand=3..5", "3 4 5"),
        ("hand = -1 .. 4 : 2", "-1 1 3"),
        ("hand=0.1..0.3:0.1", "0.1 0.2 0.3"),
        ("hand=a, b,a", "a b"),
    ],
)
def test_a_sweeps_values(text, values):
    assert parse_sweep(text) == ("hand", values.split())


@pytest.mark.parametrize(
    "text", ["hand", "hand=3", "=1..2", "h=5..1", "h=1..5:0", "h=1..999999999"]
)
def test_a_sweep_that_makes_no_sense(text):
    with pytest.raises(UsageError, match="write hand=3"):
        parse_sweep(text)
