"""Bouton's rule (1901): the verdict on any position, and a winning move, with no search."""

from functools import reduce
from operator import xor
from typing import TYPE_CHECKING

from kit.lab.nim import Move, Nim, Position

if TYPE_CHECKING:  # the server judges single positions, and never loads NumPy
    from kit.lab.arrays import Flags, Positions


def is_lost(nim: Nim, position: Position) -> bool:
    """Lost when the heaps' XOR is 0: written in binary one below the other, every column has an even number of ones.

    If the last stone loses, the verdict turns round once no heap has more than one stone.
    """
    turned = nim.last_stone == "loses" and max(position) <= 1
    return (reduce(xor, position) == 0) != turned


def are_lost(nim: Nim, positions: "Positions") -> "Flags":
    """`is_lost` for every row at once."""
    turned = (nim.last_stone == "loses") & (positions.max(axis=1) <= 1)
    lost: Flags = (reduce(xor, positions.T) == 0) != turned
    return lost


def winning_move(nim: Nim, position: Position) -> Move | None:
    """A move that leaves a lost position, if there is one."""
    total = reduce(xor, position)
    for heap, size in enumerate(position):
        # The first size evens out every column. The second is one stone off, for the end game where the last loses.
        for left in (size ^ total, size ^ total ^ 1):
            if left < size and is_lost(nim, (*position[:heap], left, *position[heap + 1 :])):
                return Move(heap, size - left)
    return None


def best_move(nim: Nim, position: Position) -> Move:
    """A winning move, or else one stone from the largest heap, to play for time."""
    return winning_move(nim, position) or Move(position.index(max(position)), 1)
