import pytest

from punchboard.expressions.language import Language
from punchboard.expressions.scope import Scope
from punchboard.model.problems import Fault
from punchboard.model.values import shown
from punchboard.read.game_file import read_game
from support import Folder

SKIRMISH = """
players: [2, 4]
values:
  hand: 5
  bonus: +1
  price: 1.10
  agent: 007
  shut: No
  range: 3
  colours: {attack: red, spell: blue}
  by_level: {1: low, 2: high}
  bag: {items: 3, values: 4, keys: 5}
tables:
  items:
    - {id: key, name: Key, values: 2, items: 7}
    - {id: track, name: Track}
components:
  cards:
    rows:
      - {name: Fireball, count: 3, kind: spell, cost: 4, damage: 6, tags: [fire, rare], self: 2}
      - {name: Jab, count: 4, kind: attack, cost: 1, damage: 2, tags: [quick], hand: left}
      - {name: First Aid, count: 2, kind: spell, cost: 2, tags: [quick, rare], Mana cost: 1}
      - {name: Retired, count: 0, kind: attack, cost: 9, damage: 99}
"""


class Asker:
    """Expressions about a game that was read from real files."""

    def __init__(self, game, language):
        self.game = game
        self._language = language
        self._scope = Scope.of(game)

    def scope(self, card=None):
        rows = self.game.components["cards"].rows if card else ()
        return self._scope.for_row(next((row for row in rows if row.id == card), None))

    def __call__(self, source, card=None):
        return self._language.expression(source).evaluate(self.scope(card))

    def text(self, source, card=None):
        return self._language.document(source).evaluate(self.scope(card))

    def shown(self, source, card=None):
        return shown(self(source, card))

    def fault(self, source, card=None):
        with pytest.raises(Fault) as caught:
            self.text(source, card) if source.startswith(("{{", "{%")) else self(source, card)
        return caught.value.message


@pytest.fixture(scope="session")
def asking(tmp_path_factory):
    """Makes an Asker from the text of game.yaml."""
    folder, language = Folder(tmp_path_factory.mktemp("asked")), Language()

    def about(text):
        if "components:" not in text:
            text += "\ncomponents: {blank: {}}"
        game = read_game(folder.game(text).path)
        assert not game.problems
        return Asker(game, language)

    return about


@pytest.fixture(scope="session")
def ask(asking):
    return asking(SKIRMISH)
