"""The game and the opponent as look-up tables."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from kit.rules import LARGEST_TAKE, Rules, Side
from kit.solver import winning_moves

Array = NDArray[Any]

LOST, WON = 0, 1  # free as positions, since no cup has a number below 2
FACES = 60  # a die with this many faces picks evenly among any number of moves up to six


def _kinds_in(bits: int) -> list[int]:
    return [kind for kind in range(LARGEST_TAKE) if bits >> kind & 1] or [0]


# By a set of kinds (one bit each) times FACES, plus a face of the die: the kind picked.
PICK = np.concatenate([np.resize(_kinds_in(bits), FACES) for bits in range(2**LARGEST_TAKE)])


class Game:
    def __init__(self, rules: Rules, opponent: float, random: np.random.Generator) -> None:
        self.rules, self.random = rules, random
        self.takes = np.array(rules.takes)
        self.positions = rules.stones + 1
        self._opponent = opponent
        every = range(self.positions)
        self._perfect = np.concatenate([self._replies(left, winning_moves(rules, left)) for left in every])
        self._careless = np.concatenate([self._replies(left, ()) for left in every])

    def _replies(self, stones: int, best: tuple[int, ...]) -> Array:
        if not self.rules.has_cup(stones):
            return np.full(FACES, self._ending(stones, "human"))
        left = [stones - take for take in best or self.rules.moves(stones)]
        return np.resize([each if self.rules.has_cup(each) else self._ending(each, "machine") for each in left], FACES)

    def _ending(self, stones: int, to_move: Side) -> int:
        return WON if self.rules.forced_winner(stones, to_move) == "machine" else LOST

    def uniform(self, count: int) -> Array:
        return self.random.random(count, np.float32)

    def _bits(self, count: int) -> Array:
        """32 random bits each, taken raw: turning them into floats would cost more than the rest of a move."""
        return self.random.bit_generator.random_raw(count // 2 + 1).view(np.uint32)[:count]

    def die(self, count: int) -> Array:
        return (self._bits(count) // np.uint32(2**32 // FACES + 1)).view(np.int32)

    def below(self, totals: Array) -> Array:
        """For each total, one of the numbers below it."""
        return np.asarray(np.multiply(self._bits(len(totals)), totals, dtype=np.int64) >> 32, np.int32)

    def start(self, runs: int) -> Array:
        pile = np.full(runs, self.rules.stones)
        return pile if self.rules.first == "machine" else self.reply(pile)

    def reply(self, stones: Array) -> Array:
        """The positions that the machine faces after the opponent has moved from these stones."""
        throws = stones * FACES + self.die(len(stones))
        if self._opponent in (0, 1):
            return np.asarray((self._careless if self._opponent else self._perfect).take(throws))
        careless = self.uniform(len(stones)) < self._opponent
        return np.asarray(np.where(careless, self._careless.take(throws), self._perfect.take(throws)))

    def flips(self, runs: int, luck: float) -> Array:
        return self.uniform(runs) < luck if luck else np.zeros(runs, np.bool_)
