"""Imports a game's `playtest.py` or `playtest/`, and its `playtest_*` modules and packages."""

from __future__ import annotations

import importlib
import inspect
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType

from punchboard.model.problems import Fault
from punchboard.model.wording import listed
from punchboard.playtest.kit.model import Model
from punchboard.playtest.running.methods import require_methods

MODULE_FILE = "playtest.py"
PACKAGE_FILE = "playtest/__init__.py"


class _Uncached(SourceFileLoader):
    """Neither reads nor writes __pycache__."""

    def get_code(self, fullname: str) -> CodeType:
        return compile(self.get_data(self.path), self.path, "exec", dont_inherit=True, optimize=0)


class _Finder:
    """Finds only a model's files, so that nothing else in the folder can shadow a library."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not is_models(name):
            return None
        if name == "playtest":
            file = str(self._folder / model_file(self._folder))
            return spec_from_file_location(name, file, loader=_Uncached(name, file))
        spec = PathFinder.find_spec(name, path or [str(self._folder)])
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Uncached(name, spec.loader.path)
        return spec


def model_file(folder: Path) -> str:
    """Where the model starts. A `playtest.py` comes first, whatever is in a `playtest` folder."""
    is_package = (folder / PACKAGE_FILE).is_file() and not (folder / MODULE_FILE).is_file()
    return PACKAGE_FILE if is_package else MODULE_FILE


def is_models(module: str) -> bool:
    return module == "playtest" or module.startswith(("playtest.", "playtest_"))


def load_model(folder: Path) -> type[Model]:
    """Runs the model's code. Its modules take the place of any earlier model's."""
    for name in [name for name in sys.modules if is_models(name)]:
        del sys.modules[name]
    others = [finder for finder in sys.meta_path if not isinstance(finder, _Finder)]
    sys.meta_path[:] = [_Finder(folder), *others]
    importlib.invalidate_caches()
    model = _only_model(vars(importlib.import_module("playtest")))
    _require_names(model, "strategies", model.strategies, least=1)
    _require_names(model, "modes", model.modes, least=0)
    if type(model.max_turns) is not int or model.max_turns < 1:
        raise Fault(f"{model.__name__}.max_turns must be a whole number above 0")
    require_methods(model)
    return model


def _only_model(names: dict[str, object]) -> type[Model]:
    classes = {
        found: None
        for found in names.values()
        if isinstance(found, type) and issubclass(found, Model) and found is not Model
    }
    models = [c for c in classes if not any(o is not c and issubclass(o, c) for o in classes)]
    if not models:
        raise Fault("there is no model here; define a class that extends punchboard.playtest.Model")
    if len(models) > 1:
        both = listed(model.__name__ for model in models)
        raise Fault(f"{both} each extend Model; keep one, and give it `modes`")
    if inspect.isabstract(models[0]):
        missing = listed(sorted(models[0].__abstractmethods__))
        raise Fault(f"{models[0].__name__} must define {missing}")
    return models[0]


def _require_names(model: type[Model], key: str, names: object, least: int) -> None:
    if not (
        isinstance(names, list | tuple)
        and all(isinstance(name, str) and name for name in names)
        and len(set(names)) == len(names) >= least
    ):
        raise Fault(f'{model.__name__}.{key} must be different names, such as ("one", "another")')
