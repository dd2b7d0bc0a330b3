"""The user's own settings file: their paper, and how their printer behaves."""

from __future__ import annotations

import os
from pathlib import Path

from platformdirs import user_config_path

from punchboard.model.problems import GameError, Place, Problems
from punchboard.model.values import Value
from punchboard.read.encoding import decode
from punchboard.read.game_file import read_print_settings
from punchboard.read.yaml_file import parse_yaml


def settings_file() -> Path:
    if chosen := os.environ.get("PUNCHBOARD_SETTINGS"):
        return Path(chosen)
    return user_config_path("punchboard", appauthor=False) / "settings.yaml"


def settings_text(path: Path, problems: Problems) -> str:
    try:
        return decode(path.read_bytes(), str(path), problems)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        problems.error(Place(str(path)), f"cannot read your settings: {error.strerror}")
        raise GameError(problems) from None


def read_user_settings() -> dict[str, Value]:
    path = settings_file()
    problems = Problems()
    settings = {}
    with problems.catching(Place(str(path))):
        if text := settings_text(path, problems):
            root = parse_yaml(text, str(path), problems)
            settings = read_print_settings(root, "the settings file", problems)
    if problems.count("error"):
        raise GameError(problems)
    return settings
