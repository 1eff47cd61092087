"""Positions as arrays, and the two ways of showing them to a network (the *encoding*)."""

import numpy as np
from numpy.typing import NDArray

from kit.lab.nim import Nim

Positions = NDArray[np.int32]  # a row for each position, a column for each heap
Numbers = NDArray[np.float32]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]


def all_positions(nim: Nim) -> Positions:
    """Every position, in the order of `index_of`. The first has no stones."""
    return np.indices(nim.shape, np.int32).reshape(nim.heaps, -1).T


def index_of(nim: Nim, positions: Positions) -> Indices:
    return np.asarray(np.ravel_multi_index(tuple(positions.T), nim.shape))


def input_count(nim: Nim, encoding: str) -> int:
    return nim.heaps * (1 if encoding == "raw" else nim.max.bit_length())


def encode(nim: Nim, positions: Positions, encoding: str) -> Numbers:
    """A row of inputs per position. A heap of 6 is 6 when `raw`, and -1 +1 +1 when `binary` (lowest digit first)."""
    if encoding == "raw":
        return positions.astype(np.float32)
    digits = positions[:, :, None] >> np.arange(nim.max.bit_length(), dtype=np.int32) & 1
    return (2 * digits - 1).reshape(len(positions), input_count(nim, encoding)).astype(np.float32)
