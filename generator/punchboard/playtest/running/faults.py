"""An exception in a model, as a problem at the model's own line."""

from __future__ import annotations

import traceback
from pathlib import Path

from punchboard.model.problems import Fault, Place
from punchboard.model.wording import quoted, suggestion
from punchboard.playtest import Content, Deck, Match, Row, Rows, Track
from punchboard.playtest.kit.content import lacking
from punchboard.playtest.running.loading import PACKAGE_FILE, is_models, model_file
from punchboard.playtest.running.methods import MethodFault
from punchboard.playtest.running.watchdog import Stuck


class ModelError(Exception):
    """Crosses from a worker to the command. `seed` is None if no game had begun."""

    def __init__(self, message: str, place: Place, seed: int | None = None) -> None:
        super().__init__(message, place, seed)
        self.message = message
        self.place = place
        self.seed = seed


def model_error(error: BaseException, folder: Path, seed: int | None = None) -> ModelError:
    frames = traceback.extract_tb(error.__traceback__)
    spots = [(frame.filename, frame.lineno, (frame.colno or 0) + 1) for frame in frames]
    if isinstance(error, SyntaxError):
        spots.append((error.filename or "", error.lineno, error.offset or 1))
    if isinstance(error, MethodFault) and error.code:
        spots.append((error.code.co_filename, error.code.co_firstlineno, 1))
    places = [
        Place(name, line or 1, column)
        for file, line, column in spots
        if (name := _name_in(folder, Path(file)))
    ]
    line = (frames[-1].line or "") if frames else ""
    start = model_file(folder)
    return ModelError(_described(error, line, start), places[-1] if places else Place(start), seed)


def _name_in(folder: Path, file: Path) -> str | None:
    """Its name if it is one of the model's. A library may be installed in the game's folder too."""
    if file == folder or not file.is_relative_to(folder):
        return None
    name = file.relative_to(folder)
    return name.as_posix() if is_models(name.parts[0].removesuffix(".py")) else None


def _described(error: BaseException, line: str, start: str) -> str:
    if isinstance(error, Fault):
        return error.message
    if isinstance(error, Stuck):
        return str(error)
    if isinstance(error, AttributeError) and (missing := _missing(error.obj, error.name or "")):
        return missing
    if isinstance(error, AssertionError):
        return f"a check failed: {str(error) or line.removeprefix('assert ')}"
    if isinstance(error, SyntaxError):
        return f"this is not valid Python: {error.msg}"
    if isinstance(error, SystemExit):
        return "a model must not exit; end a game with match.end"
    text = " ".join(str(error).split())
    if isinstance(error, ModuleNotFoundError) and start == PACKAGE_FILE:
        text += "; `from .board import Board` reads board.py in the playtest folder"
    elif isinstance(error, ModuleNotFoundError):
        text += "; a module beside the model needs a name that starts with playtest_"
    elif "NoneType" in text:
        text += "; an empty field is None, and so is a draw from an empty deck"
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _missing(owner: object, name: str) -> str | None:
    """The message for a name that one of the kit's objects does not have."""
    if isinstance(owner, Row):
        return lacking(owner, name)
    if isinstance(owner, Content) and name in owner._tables:
        return f'write content["{name}"] for a component or a table'
    if isinstance(owner, Content) and name in vars(owner.values):
        return f"write content.values.{name} for an entry of `values`"
    if isinstance(owner, Rows) and name in owner._by_id:
        return f'write ["{name}"] for the row with that id'
    if isinstance(owner, Content | Deck | Match | Rows | Track):
        hint = suggestion(name, [known for known in dir(owner) if not known.startswith("_")])
        return f"{type(owner).__name__} has no {quoted(name)}{hint}"
    return None
