"""A slice through all positions, to look at: the first two heaps vary, and the others stay as they are."""

import numpy as np

from kit.lab.arrays import Positions
from kit.lab.nim import Nim

_LARGEST_SHOWN = 31


def map_side(nim: Nim) -> int:
    return min(nim.max, _LARGEST_SHOWN) + 1


def other_heaps(nim: Nim) -> tuple[int, ...]:
    return (min(5, nim.max), 1, 2)[: nim.heaps - 2]


def map_positions(nim: Nim) -> Positions:
    """Row by row: the first heap grows from row to row, and the second along each row."""
    sizes = range(map_side(nim))
    return np.array([(first, second, *other_heaps(nim)) for first in sizes for second in sizes], np.int32)
