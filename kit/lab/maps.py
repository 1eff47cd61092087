"""A slice through all positions, to look at: the first two heaps vary, and the others stay as they are."""

from dataclasses import dataclass
from itertools import product

from kit.lab.bouton import is_lost
from kit.lab.nim import Nim, Position

Squares = frozenset[tuple[int, int]]  # the sizes of the first heap and the second

_LARGEST_SHOWN = 31


@dataclass(frozen=True)
class Map:
    """Which squares are truly lost."""

    side: int
    other_heaps: tuple[int, ...]
    lost: Squares

    @property
    def positions(self) -> list[Position]:
        """Row by row: the first heap grows from row to row, and the second along each row."""
        return [(*square, *self.other_heaps) for square in product(range(self.side), repeat=2)]


def true_map(nim: Nim) -> Map:
    side, others = min(nim.max, _LARGEST_SHOWN) + 1, (min(5, nim.max), 1, 2)[: nim.heaps - 2]
    squares = product(range(side), range(side))
    return Map(side, others, frozenset(square for square in squares if is_lost(nim, (*square, *others))))
