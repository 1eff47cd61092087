"""Many cup machines."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kit.cups import Cups, fresh_cups
from kit.events import Draw
from kit.rules import Rules
from kit.simulation.game import WON, Array, Game
from kit.simulation.setup import Setup
from kit.simulation.strength import are_unbeatable, win_chances
from kit.spread import ROUNDING


class Draws(NamedTuple):
    """One draw in each run that got this far. A cell is a place in the flattened counts."""

    runs: Array
    cells: Array
    totals: Array  # the chips in each cup, the drawn one included


def counts_of(rules: Rules, cups: Cups) -> Array:
    """The cups as an array by kind and position."""
    every = range(rules.stones + 1)
    return np.array([[cups[cup][chip] if cup in cups else 0 for cup in every] for chip in rules.takes], np.int32)


class CupMachines:
    def __init__(self, setup: Setup, game: Game, runs: int, start: Cups | None = None) -> None:
        self.rules, self.runs = setup.rules, runs
        self._game, self._luck = game, setup.luck
        self.counts = np.repeat(counts_of(self.rules, start or fresh_cups(self.rules))[:, :, None], runs, axis=2)
        self._learn = _LEARNING.get(self.rules.learning, _one_by_one)
        self.positions: list[Array] = []  # those of the last game, turn by turn

    def play(self) -> Array:
        """One game in every run. Returns whether each machine won."""
        game, by_kind = self._game, self.counts.reshape(len(self.rules.takes), -1)
        won = np.zeros(self.runs, np.bool_)
        runs, position, trail = np.arange(self.runs), game.start(self.runs), []
        self.positions = []
        while position.max(initial=WON) > WON:
            places = position * self.runs + runs
            piled = by_kind.take(places, axis=1, mode="clip")
            for kind in range(1, len(piled)):
                piled[kind] += piled[kind - 1]
            if piled[-1].min() == 0:  # the game is over, or the cup is empty and the machine resigns
                won[runs] = position == WON
                going = np.flatnonzero(piled[-1] > 0)
                runs, position, places, piled = runs[going], position[going], places[going], piled.take(going, axis=1)
            picked = game.below(piled[-1])
            kinds = (picked >= piled[:-1]).view(np.int8).sum(axis=0, dtype=np.int8).astype(np.intp)
            trail.append(Draws(runs, kinds * by_kind.shape[1] + places, piled[-1]))
            self.positions.append(position)
            position = game.reply(position - game.takes.take(kinds, mode="clip"))
        won[runs] = position == WON
        self._learn(self, trail, won ^ game.flips(self.runs, self._luck))
        return won

    def weights(self) -> Array:
        return self.counts

    def unbeatable(self) -> Array:
        return are_unbeatable(self.rules, self.counts)

    def trained(self) -> Array:
        enough = self.rules.learning_rule.trained_at
        return self.unbeatable() if enough is None else win_chances(self.rules, self.counts) >= enough - ROUNDING

    def cups(self, run: int) -> Cups:
        held = self.counts[:, :, run].T.tolist()
        return {cup: Counter(dict(zip(self.rules.moves(cup), held[cup], strict=False))) for cup in self.rules.cups}


# The rules that discard the latest draw from a cup of at least so many chips.
LEAST_TO_BLAME = {"blame": 2, "resign": 1}


def _discard(machines: CupMachines, trail: list[Draws], won: Array) -> None:
    unblamed = ~won
    for runs, cells, totals in reversed(trail):
        if not unblamed.any():
            break
        here = np.flatnonzero(unblamed.take(runs) & (totals >= LEAST_TO_BLAME[machines.rules.learning]))
        machines.counts.reshape(-1)[cells[here]] -= 1
        unblamed[runs[here]] = False


def _beads(machines: CupMachines, trail: list[Draws], won: Array) -> None:
    rules, counts = machines.rules, machines.counts.reshape(-1)
    fresh = counts_of(rules, fresh_cups(rules))
    for runs, cells, totals in trail:
        change = np.where(won[runs], rules.reward, -np.minimum(rules.penalty, counts[cells]))
        counts[cells] += change
        _, cups, emptied = np.unravel_index(cells[totals + change == 0], machines.counts.shape)
        machines.counts[:, cups, emptied] = fresh[:, cups]


def _one_by_one(machines: CupMachines, trail: list[Draws], won: Array) -> None:
    """Any other learning rule, through its own plain code."""
    rules = machines.rules
    draws: list[list[Draw]] = [[] for _ in won]
    for step in trail:
        for kind, cup, run in zip(*np.unravel_index(step.cells, machines.counts.shape), strict=True):
            draws[run].append(Draw(int(cup), rules.takes[kind]))
    for index, drawn in enumerate(draws):
        for change in rules.learning_rule.learn(
            rules, machines.cups(index), drawn, "machine" if won[index] else "human"
        ):
            machines.counts[rules.takes.index(change.chip), change.cup, index] += change.change


_LEARNING: dict[str, Callable[[CupMachines, list[Draws], Array], None]] = {
    **dict.fromkeys(LEAST_TO_BLAME, _discard),
    "beads": _beads,
}
