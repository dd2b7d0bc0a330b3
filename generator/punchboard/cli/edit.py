from __future__ import annotations

from typing import Any

import click

from punchboard.cli.preview import page_options, show_page


@click.command("edit")
@page_options
def command(**given: Any) -> None:
    """Design a game in the browser, or start a new one.

    Each change is saved at once in the game's own files. If GAME is not a game yet, the page
    offers to make one. The page is for this computer only. Stop it with Ctrl+C.
    """
    from punchboard.editor.server import editing

    show_page(editing, "Every change is saved as you make it.", given)
