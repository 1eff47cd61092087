"""What a network trains on, and what it is marked on."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kit.lab.arrays import Flags, Positions, all_positions, index_of
from kit.lab.bouton import are_lost, best_move
from kit.lab.nim import Nim, after

PAIRS = 10_000
_BYTES_PER_POSITION = 100

# Unlike NumPy's newer generators, this one never changes its numbers: a checkpoint meets the same data for ever.
_Random = np.random.RandomState


@dataclass(frozen=True)
class Exam:
    """Different positions, their true verdicts, and the points that each is worth."""

    positions: Positions
    lost: Flags
    points: NDArray[np.float64]

    def accuracy(self, said_lost: Flags) -> float:
        return float(1 - self.points[said_lost != self.lost].sum() / self.points.sum())


@dataclass(frozen=True)
class Data:
    rows: Positions  # to train on, repeats and all
    training: Exam
    validation: Exam
    overlap: float  # the share of the validation rows that also occur in training


def balanced_set(nim: Nim, starts: Positions) -> Positions:
    """Each position, followed by the position after the best move. One of the two is lost, and the other won."""
    pairs = [(start, after(start, best_move(nim, start))) for start in map(tuple, starts.tolist())]
    return np.array(pairs, np.int32).reshape(-1, nim.heaps)


def published_data(nim: Nim, seed: int) -> Data:
    """The last tenth of the balanced set is for validation, although its positions may have come up before."""
    rows = balanced_set(nim, _Random(seed).randint(1, nim.max + 1, (PAIRS, nim.heaps), np.int32))
    return _data(nim, *np.split(rows, [len(rows) * 9 // 10]))


def unseen_data(nim: Nim, seed: int) -> Data:
    """Validation is on positions that never occur in training, not even with their heaps in another order."""
    nim.require_memory(_BYTES_PER_POSITION)
    random = _Random(seed)
    positions = all_positions(nim)[1:]
    lost = are_lost(nim, positions)
    held_out = _held_out(nim, positions, lost, random)

    def some(chosen: Flags) -> Positions:
        return np.asarray(positions[random.permutation(np.flatnonzero(chosen))[:PAIRS]])

    rows = np.concatenate([np.resize(some(~held_out & side), (PAIRS, nim.heaps)) for side in (lost, ~lost)])
    return _data(nim, rows, np.concatenate([some(held_out & lost), some(held_out & ~lost)]))


def _held_out(nim: Nim, positions: Positions, lost: Flags, random: _Random) -> Flags:
    """A fifth of the lost positions and a fifth of the won ones, where 1 2 3 and 3 1 2 count as the same."""
    in_order = (positions[:, :-1] <= positions[:, 1:]).all(axis=1)
    chosen = np.zeros(nim.position_count, np.bool_)
    for side in (lost, ~lost):
        kinds = random.permutation(index_of(nim, positions[in_order & side]))
        chosen[kinds[: max(1, round(len(kinds) / 5))]] = True
    return chosen[index_of(nim, np.sort(positions, axis=1))]


def _data(nim: Nim, training: Positions, validation: Positions) -> Data:
    seen = set(map(tuple, training.tolist()))
    overlap = sum(tuple(row) in seen for row in validation.tolist()) / len(validation)
    return Data(training, _exam(nim, training), _exam(nim, validation), overlap)


def _exam(nim: Nim, rows: Positions) -> Exam:
    """Lost and won rows are worth half the points each (balanced accuracy), so always saying "won" scores 50%."""
    positions, counts = np.unique(rows, axis=0, return_counts=True)
    lost = are_lost(nim, positions)
    return Exam(positions, lost, counts / np.where(lost, counts[lost].sum(), counts[~lost].sum()))
