"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click

from punchboard.cli import completion

Command = TypeVar("Command", bound=Callable[..., Any])


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _changes(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for change in given:
        if "=" not in change:
            raise click.BadParameter(
                f"'{change}' should be NAME=VALUE, such as hand=6 or cards.fireball.cost=3"
            )
    return {
        name.strip(): value.strip()
        for name, _, value in (change.partition("=") for change in given)
    }


def _columns(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}
    for choice in given:
        part, equals, heading = map(str.strip, choice.partition("="))
        if not equals:
            raise click.BadParameter(f"'{choice}' should be PART=HEADING, such as text=Effect")
        columns.setdefault(part, []).append(heading or "none")
    return columns


output = click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False),
    default="output",
    show_default=True,
    metavar="DIR",
    help="Where to write.",
)
as_json = click.option(
    "--json", "as_json", is_flag=True, help="Put one JSON object on standard output."
)

games = _together(
    click.argument("games", metavar="[GAME]...", nargs=-1, shell_complete=completion.games),
    click.option("--all", "every_game", is_flag=True, help="Every bundled game."),
)

bare_table = _together(
    click.option("--sheet", metavar="NAME", help="Of a bare table: this sheet, or all."),
    click.option("--header", metavar="ROW", help="Of a bare table: the row of headings, or none."),
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="PART=HEADING",
        callback=_columns,
        help="Of a bare table: the column for name, count, text, flavour, type, cost, picture or "
        "icon, or one to hide.",
    ),
    click.option(
        "--size",
        metavar="SIZE",
        shell_complete=completion.sizes,
        help="Of a bare table: poker (default), tarot, 63x88...",
    ),
    click.option(
        "--encoding",
        metavar="NAME",
        help="Of a bare table that is not UTF-8: windows-1252, shift-jis... Default: a guess.",
    ),
    click.option(
        "--tidy",
        type=bool,
        metavar="yes|no",
        help="Of a bare table: no reads every row and column as it stands.",
    ),
)

# These reach a command as keywords for `read_game`.
reading = _together(
    click.option(
        "--set",
        "changes",
        multiple=True,
        metavar="NAME=VALUE",
        callback=_changes,
        help="Try a change: hand=6, or cards.fireball.cost=3.",
    ),
    click.option(
        "--allow",
        multiple=True,
        type=click.Path(exists=True, file_okay=False),
        metavar="DIR",
        help="Let the game read this folder too.",
    ),
    click.option(
        "--draft", is_flag=True, help="Print despite missing pictures and text that does not fit."
    ),
    bare_table,
)

paper_and_flip = _together(
    click.option(
        "--paper",
        metavar="SIZE",
        shell_complete=completion.papers,
        help="a4 (default), letter, a3, a4-landscape, 500x700, or piece for a page for each face.",
    ),
    click.option(
        "--flip",
        type=click.Choice(["long", "short"]),
        help="The edge that your printer turns sheets on. Default: long.",
    ),
)

printing = _together(
    paper_and_flip,
    click.option(
        "--layout",
        type=click.Choice(["duplex", "fold", "fronts"]),
        help="Backs on the reverse (default), beside a fold, or not at all.",
    ),
    click.option(
        "--back-offset", metavar="X,Y", help="Move backs right and down, in mm. See calibrate."
    ),
    click.option("--margin", metavar="MM", help="Paper to leave clear at the edges. Default: 5."),
    click.option(
        "--bleed",
        metavar="MM",
        help="Art to print beyond each cut. Default: 2 round each block, where there is room.",
    ),
    click.option("--gap", metavar="MM", help="Space between pieces. Default: 0."),
    click.option(
        "--separate/--shared",
        default=None,
        help="Start each component on a new sheet. By default, they share.",
    ),
    click.option(
        "--max-dpi", metavar="DPI", help="Reduce pictures to this, or none. Default: 400."
    ),
    click.option("--low-ink", is_flag=True, help="White grounds and line art."),
    click.option(
        "--stamp", metavar="TEXT", help="Print this version, such as v3, small on each front."
    ),
    click.option("--lang", metavar="CODE", help="In this language, from translations/CODE.yaml."),
)

building = _together(
    click.option(
        "--to",
        "formats",
        default="pdf,svg",
        show_default=True,
        metavar="FORMATS",
        help="Any of pdf, svg and png.",
    ),
    printing,
    click.option(
        "--only", multiple=True, metavar="COMPONENT[:ID]", help="Only this, in selection.pdf."
    ),
    click.option("--essentials", is_flag=True, help="Without optional parts, in essentials.pdf."),
    click.option(
        "--tag",
        "tags",
        multiple=True,
        metavar="TAG",
        help="Only rows with this tag, in selection.pdf.",
    ),
    click.option(
        "--skip-tag",
        "skip_tags",
        multiple=True,
        metavar="TAG",
        help="Only rows without this tag, in selection.pdf.",
    ),
    click.option("--strict", is_flag=True, help="Treat warnings as errors."),
)
