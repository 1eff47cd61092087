"""What the learners play against: the game and the opponent as look-up tables, and the random numbers."""

from collections.abc import Callable, Iterable
from math import lcm

import numpy as np

from kit.graph import Node
from kit.rules import Rules
from kit.simulation.layout import Array, layout_of
from kit.solver import best_moves


class Environment:
    def __init__(self, rules: Rules, opponent: float, random: np.random.Generator) -> None:
        graph = rules.graph
        self.layout, self.random, self._opponent = layout_of(graph), random, opponent
        # A die with this many faces picks evenly among the moves of any position. Fewer would change Nim's seeded runs.
        self.faces = lcm(60, *range(1, max(len(node.moves) for node in graph.nodes) + 1))
        leads_to = {
            cup: {chip: reached.number for chip, reached in graph.machine[cup].after.items()} for cup in graph.cups
        }
        self._after = self.layout.as_array(leads_to, np.intp).reshape(-1)
        self._perfect = self._replies(lambda node: best_moves(rules, node))
        self._careless = self._replies(lambda node: node.moves)

    def _replies(self, moves: Callable[[Node], Iterable[int]]) -> Array:
        """By the human's position times `faces`, plus a face of the die: the row that the machine faces next."""
        positions = self.layout.graph.human
        rows = np.zeros((max(positions) + 1, self.faces), np.min_scalar_type(self.layout.shape[1]))
        for number, node in positions.items():
            nodes = [node] if node.result else [node.after[move] for move in moves(node)]
            reached = [self.layout.row(each) for each in nodes]
            rows[number].reshape(-1, len(reached))[:] = reached
        return rows.reshape(-1)

    def uniform(self, count: int) -> Array:
        return self.random.random(count, np.float32)

    def _bits(self, count: int) -> Array:
        """32 random bits each, taken raw: turning them into floats would cost more than the rest of a move."""
        return self.random.bit_generator.random_raw(count // 2 + 1).view(np.uint32)[:count]

    def die(self, count: int) -> Array:
        return (self._bits(count) // np.uint32(2**32 // self.faces + 1)).view(np.int32)

    def below(self, totals: Array) -> Array:
        """For each total, one of the numbers below it."""
        scaled = totals.astype(np.int64)
        scaled *= self._bits(len(totals))
        scaled >>= 32
        return scaled.astype(totals.dtype)

    def start(self, runs: int) -> Array:
        """The rows that the machines face first."""
        start = self.layout.graph.start
        if start.side == "machine":
            return np.full(runs, self.layout.row(start))
        return self.reply(np.full(runs, start.number))

    def step(self, moves: Array) -> Array:
        """The rows after the machines' moves and the replies. A move is its flat index by kind and row."""
        return self.reply(self._after.take(moves, mode="clip"))

    def reply(self, positions: Array) -> Array:
        """The rows that the machines face after the opponent has moved from these positions."""
        throws = positions * self.faces
        throws += self.die(len(throws))
        if self._opponent in (0, 1):
            return np.asarray((self._careless if self._opponent else self._perfect).take(throws, mode="clip"), np.intp)
        careless = self.uniform(len(throws)) < self._opponent
        return np.asarray(np.where(careless, self._careless.take(throws), self._perfect.take(throws)), np.intp)

    def flips(self, runs: int, luck: float) -> Array:
        """In which runs a win is told as a defeat, and a defeat as a win."""
        return self.uniform(runs) < luck
