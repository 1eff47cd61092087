from typing import Any

import click

from nimcups.serving import serve, serving_options


@click.command()
@serving_options
def command(**options: Any) -> None:
    """Start the server with a simulated course to look around in.

    \b
    Example:
      nimcups demo --lang fr
    """
    serve(**options, demo=True)
