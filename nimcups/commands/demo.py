from typing import Any

import click

from kit.rules import PRESETS
from nimcups.serving import serve, serving_options


@click.command()
@click.option("--preset", type=click.Choice(list(PRESETS)), default="classic", help="The rules of the course.")
@serving_options
def command(preset: str, **options: Any) -> None:
    """Start the server with a simulated course to look around in.

    \b
    Example:
      nimcups demo --preset hexapawn --lang fr
    """
    serve(**options, demo=preset)
