"""Paths as a user would type them."""

from __future__ import annotations

from pathlib import Path


def from_here(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
