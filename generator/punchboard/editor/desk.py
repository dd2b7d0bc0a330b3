"""An open game: what the page may look at, and the edits that it asks for."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from punchboard.builder.options import Options
from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_document import YamlDocument
from punchboard.editor import specimens
from punchboard.editor.actions.context import Context
from punchboard.editor.actions.registry import ACTIONS
from punchboard.editor.design import Designs, problem_view
from punchboard.editor.draft import Draft
from punchboard.editor.easel import Easel
from punchboard.editor.folder import GameFolder
from punchboard.editor.history import History
from punchboard.editor.order import Order
from punchboard.editor.settings import settings_view
from punchboard.editor.sharing import reach_of
from punchboard.editor.tables import table_view
from punchboard.model.game import Game
from punchboard.model.problems import GameError, UsageError
from punchboard.model.values import Value
from punchboard.preview.session import Session
from punchboard.read.bundled import built_in_templates

View = dict[str, Value]

# The rest of the game waits this long after an edit, so that the piece in hand comes first.
_HEAD_START_SECONDS = 0.35
_SPECIMENS = {"font": specimens.fonts, "icon": specimens.icons, "picture": specimens.pictures}


class Desk:
    """For one thread at a time."""

    def __init__(
        self, folder: Path, read: Callable[..., Game], options: Options, session: Session
    ) -> None:
        self._folder, self._options, self._session = GameFolder(folder), options, session
        self._easel = Easel(read)
        self._designs = Designs(self._easel, session.pictures)
        self._history = History(self._folder)
        self._saves = self._edits = 0
        self._announce()

    def design(self, spot: Order) -> View:
        self._catch_up()
        return self._design(spot)

    def table(self, order: Order) -> View:
        self._catch_up()
        game = self._easel.game()
        table = game.collections.get(order.text("id", "")) or next(iter(game.components.values()))
        return table_view(game, table) | {"seen": self._easel.seen}

    def settings(self, _: Order) -> View:
        self._catch_up()
        return settings_view(self._easel.game(), self._options) | {"seen": self._easel.seen}

    def reach(self, order: Order) -> View:
        return {"reach": reach_of(self._easel.renderer(self._easel.game()).faces, order)}

    def specimens(self, order: Order) -> View:
        if order.text("of") not in _SPECIMENS:
            raise UsageError("there are specimens of fonts, icons and pictures")
        faces = self._easel.renderer(self._easel.game()).faces
        return {"specimens": list(_SPECIMENS[order.text("of")](faces, order.text("words", "")))}

    def copy(self, order: Order) -> View:
        """Elements as they are typed, for the clipboard."""
        draft = Draft(self._folder, order.mapping("seen"))
        context, texts = Context(self._easel.game(), draft, order, self._easel), []
        for layer in context.layers():
            if layer.file.startswith("builtin:"):
                data = (built_in_templates() / layer.file.removeprefix("builtin:")).read_bytes()
                texts.append(YamlDocument(TextFile(data, layer.file)).typed(layer.path))
            else:
                texts.append(draft.yaml(context.own(layer.file)).typed(layer.path))
        return {"text": "\n".join([*texts, ""])}

    def edit(self, order: Order, upload: bytes = b"") -> View:
        """Gives the action's outcome, and the design of the order's `spot` as it is afterwards."""
        name = order.text("action")
        if name not in (*ACTIONS, "undo", "redo"):
            raise UsageError("there is no such action")
        self._session.postpone(_HEAD_START_SECONDS)
        outcome: View = {}
        try:
            if name in ACTIONS:
                draft = Draft(self._folder, order.mapping("seen"))
                context = Context(self._easel.game(), draft, order, self._easel, upload)
                self._history.save(ACTIONS[name](context), draft.changes)
                outcome = context.outcome
            else:
                self._history.undo() if name == "undo" else self._history.redo()
        finally:
            self._session.postpone(_HEAD_START_SECONDS)  # A slow edit has outlasted the first.
            self._announce()
        if "spot" not in order:
            return outcome
        spot = order.order("spot")
        kept = {key: spot.text(key, "") for key in ("component", "side")}
        row = {"row": spot.index("row")} if "row" in spot else {}
        return outcome | {"design": self._design(Order(kept | row | outcome))}

    def _design(self, spot: Order) -> View:
        try:
            return self._designs.of(spot)
        except GameError as error:
            return {"broken": True, "problems": list(map(problem_view, error.problems))}

    def _catch_up(self) -> None:
        saves, self._saves = self._saves, self._session.saves
        if saves != self._saves:
            self._easel.forget()

    def _announce(self) -> None:
        self._edits += 1
        self._session.bulletin.post(history=self._history.labels | {"edits": self._edits})
