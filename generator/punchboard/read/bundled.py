"""The games and templates that come with Punchboard."""

from __future__ import annotations

from pathlib import Path


def _root() -> Path:
    # A wheel carries them inside the package; a checkout has them beside `generator/`.
    package = Path(__file__).resolve().parent.parent
    return package / "_bundled" if (package / "_bundled").is_dir() else package.parent.parent


def bundled_games() -> dict[str, Path]:
    files = sorted(_root().glob("content/[!_]*/game.yaml"))
    return {file.parent.name: file.parent for file in files}


def bundled_templates(game: str) -> Path:
    return _root() / "templates" / game


def built_in_templates() -> Path:
    return _root() / "templates" / "common"


def starter_game() -> Path:
    """What `new` copies. It is an example to edit, and so not among the bundled games."""
    return _root() / "content" / "_starter"
