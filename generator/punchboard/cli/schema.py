from __future__ import annotations

import click


@click.command("schema")
@click.argument("file", type=click.Choice(["game", "template", "rules"]))
def command(file: str) -> None:
    """Print a JSON Schema, for an editor to complete and check keys with."""
    from punchboard.authoring.schemas import schema_text

    click.echo(schema_text(file), nl=False)
