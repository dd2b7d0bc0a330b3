from __future__ import annotations

import click
from click.shell_completion import CompletionItem, get_completion_class


@click.command("completion")
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that completes commands as you type.

    \b
    bash:  eval "$(punchboard completion bash)"     in ~/.bashrc
    zsh:   eval "$(punchboard completion zsh)"      in ~/.zshrc
    fish:  punchboard completion fish | source      in config.fish
    """
    script = get_completion_class(shell)
    assert script
    root = context.find_root().command
    click.echo(script(root, {}, "punchboard", "_PUNCHBOARD_COMPLETE").source())


def games(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    """Bundled names that fit, or else whatever files the shell finds."""
    from punchboard.read.bundled import bundled_games

    names = [CompletionItem(name) for name in bundled_games() if typed and name.startswith(typed)]
    return names or [CompletionItem(typed, type="file")]


def papers(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    from punchboard.model.sizes import PAPER_SIZES

    return [name for name in PAPER_SIZES if name.startswith(typed)]


def sizes(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    from punchboard.model.sizes import PIECE_SIZES

    return [name for name in PIECE_SIZES if name.startswith(typed)]
