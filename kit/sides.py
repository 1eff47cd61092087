"""Who plays, and how a game can end."""

from typing import Literal

Side = Literal["machine", "human"]
SIDES: tuple[Side, Side] = ("machine", "human")

Winner = Literal["machine", "human", "tie"]
WINNERS: tuple[Winner, ...] = ("machine", "human", "tie")
NOT_LOST: tuple[Winner, ...] = ("machine", "tie")


def other(side: Side) -> Side:
    return "human" if side == "machine" else "machine"
