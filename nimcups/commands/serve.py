from typing import Any

import click

from nimcups.serving import serve, serving_options


@click.command()
@serving_options
def command(**options: Any) -> None:
    """Start the server and open the trainer's page.

    \b
    Examples:
      nimcups serve --port 8400
      nimcups serve --host 127.0.0.1 --public-url https://cups.example.org --no-browser
    """
    serve(**options)
