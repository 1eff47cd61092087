"""The row of pictures from which a trainer chooses a game."""

from dataclasses import dataclass

from markupsafe import Markup

from kit.real_board import real_moves
from kit.rules import PRESETS, Rules
from printables.games import look_of
from server.pages.board.pictures import position_picture

# Each game's usual preset, and the length of its lesson.
_MINUTES = {"classic": 90, "hexapawn": 45, "menace": 90}
_MOVES_PLAYED = 3


@dataclass(frozen=True)
class GameChoice:
    preset: str
    rules: Rules
    name: str
    minutes: int
    picture: Markup

    @property
    def is_long(self) -> bool:
        """Whether the picture is a row, of which only the start fits."""
        return look_of(self.rules).aspect > 2


def game_choices() -> list[GameChoice]:
    return [
        GameChoice(preset, PRESETS[preset], look_of(PRESETS[preset]).name(), minutes, _picture(PRESETS[preset]))
        for preset, minutes in _MINUTES.items()
    ]


def _picture(rules: Rules) -> Markup:
    """A game that is under way."""
    position = rules.graph.game.start
    for _ in range(_MOVES_PLAYED):
        moves = list(real_moves(rules.graph, position).values())
        position = moves[(len(moves) - 1) // 2].after
    return position_picture(rules, position)
