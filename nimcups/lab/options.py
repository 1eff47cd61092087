"""The options that choose the lab's game."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from kit.lab.nim import Nim
from nimcups.options import Command, language_option
from nimcups.output import seed_option


def game_options(largest: int) -> Callable[[Command], Command]:
    """Add the game's options, and pass them on as `nim`."""

    def decorate(command: Command) -> Command:
        @click.option("--heaps", type=int, default=3, help="The number of heaps, 2 to 5. [3]")
        @click.option("--max", type=int, default=largest, help=f"The largest heap. [{largest}]")
        @click.option("--last-stone", type=click.Choice(["wins", "loses"]), default="wins", help="Its effect. [wins]")
        @seed_option
        @language_option
        @wraps(command)
        def with_game(heaps: int, max: int, last_stone: str, **options: Any) -> Any:
            return command(nim=Nim(heaps, max, last_stone), **options)

        return with_game

    return decorate
