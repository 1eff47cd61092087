"""The board of three by three squares that Hexapawn and noughts and crosses share."""

from typing import NamedTuple

from kit.sides import Side

# In the board's order, row by row. Rank 1 is nearest the class.
SQUARES = ("a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1")
LETTER: dict[Side, str] = {"machine": "m", "human": "h"}
EMPTY = "."


class Board(NamedTuple):
    letters: str  # one for each square
    to_move: Side


def with_letter(letters: str, place: int, letter: str) -> str:
    return letters[:place] + letter + letters[place + 1 :]


def mirrored(letters: str) -> str:
    """Left for right."""
    return letters[2::-1] + letters[5:2:-1] + letters[:5:-1]


def turned(letters: str) -> str:
    """A quarter turn clockwise."""
    return letters[6::-3] + letters[7::-3] + letters[8::-3]
