"""Many cup machines that play and learn at once, as one array of chip counts."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kit.cups import Cups, fresh_cups
from kit.distribution import ROUNDING
from kit.events import Draw
from kit.learning import LearningRule, beads, blame, resign
from kit.rules import Rules
from kit.sides import NOT_LOST, Winner
from kit.simulation.environment import Environment
from kit.simulation.layout import TIED, WON, Array, layout_of
from kit.simulation.setup import Setup
from kit.simulation.strength import are_unbeatable, win_chances


class Draws(NamedTuple):
    """One draw in each run that got this far. A cell is a place in the flattened counts."""

    runs: Array
    cells: Array
    totals: Array  # the chips in each cup, the drawn one included


def counts_of(rules: Rules, cups: Cups) -> Array:
    """The cups as an array by kind and row."""
    return layout_of(rules.graph).as_array(cups, np.int32)


class CupMachines:
    def __init__(self, setup: Setup, game: Environment, runs: int, start: Cups | None = None) -> None:
        self.rules, self.runs, self.layout = setup.rules, runs, game.layout
        self._game, self._luck = game, setup.luck
        self.fresh = counts_of(self.rules, fresh_cups(self.rules))
        self.counts = np.repeat((counts_of(self.rules, start) if start else self.fresh)[:, :, None], runs, axis=2)
        self._learn = _LEARNING.get(self.rules.learning_rule, _one_by_one)
        self.positions: list[Array] = []  # the rows of the last game, turn by turn
        self.lost = np.zeros(runs, np.bool_)  # whether each machine lost it

    def play(self) -> Array:
        """One game in every run. Returns whether each machine won."""
        game, by_kind = self._game, self.counts.reshape(len(self.counts), -1)
        last_ending, row_count = self.layout.last_ending, np.intp(self.layout.shape[1])
        won, tied = np.zeros(self.runs, np.bool_), np.zeros(self.runs, np.bool_)
        runs, rows, trail = np.arange(self.runs), game.start(self.runs), []

        def note_endings() -> None:
            won[runs] = rows == WON
            if last_ending == TIED:
                tied[runs] = rows == TIED

        self.positions = []
        while rows.max(initial=WON) > last_ending:
            places = rows * self.runs + runs
            piled = by_kind.take(places, axis=1, mode="clip")
            for kind in range(1, len(piled)):
                piled[kind] += piled[kind - 1]
            if piled[-1].min() == 0:  # the game is over, or the cup is empty and the machine resigns
                note_endings()
                going = (piled[-1] > 0).nonzero()[0]
                runs, rows, places, piled = runs[going], rows[going], places[going], piled.take(going, axis=1)
            picked = game.below(piled[-1])
            kinds = (picked >= piled[:-1]).view(np.int8).sum(axis=0, dtype=np.int8).astype(np.intp)
            trail.append(Draws(runs, kinds * by_kind.shape[1] + places, piled[-1]))
            self.positions.append(rows)
            kinds *= row_count
            kinds += rows
            rows = game.step(kinds)
        note_endings()
        self.lost = ~(won | tied)
        if self._luck:
            flipped = game.flips(self.runs, self._luck) & ~tied  # a tie is told as it is
            self._learn(self, trail, won ^ flipped, self.lost ^ flipped)
        else:
            self._learn(self, trail, won, self.lost)
        return won

    def weights(self) -> Array:
        return self.counts

    def unbeatable(self) -> Array:
        return are_unbeatable(self.rules, self.counts)

    def trained(self) -> Array:
        enough = self.rules.learning_rule.trained_at
        if enough is None:
            return self.unbeatable()
        return win_chances(self.rules, self.counts, winners=NOT_LOST) >= enough - ROUNDING

    def cups(self, run: int) -> Cups:
        return {cup: Counter(chips) for cup, chips in self.layout.by_cup(self.counts[:, :, run]).items()}


def _discard(machines: CupMachines, trail: list[Draws], won: Array, lost: Array) -> None:
    unblamed, least = lost.copy(), machines.rules.learning_rule.least_to_blame or 0
    for runs, cells, totals in reversed(trail):
        if not unblamed.any():
            break
        here = (unblamed.take(runs) & (totals >= least)).nonzero()[0]
        machines.counts.reshape(-1)[cells[here]] -= 1
        unblamed[runs[here]] = False


def _beads(machines: CupMachines, trail: list[Draws], won: Array, lost: Array) -> None:
    rules, counts = machines.rules, machines.counts.reshape(-1)
    reward = np.where(won, rules.reward, rules.tie_reward) if rules.graph.has_ties else None
    for runs, cells, totals in trail:
        gain = rules.reward if reward is None else reward[runs]
        change = np.where(lost[runs], -np.minimum(rules.penalty, counts[cells]), gain)
        counts[cells] += change
        _, rows, emptied = np.unravel_index(cells[totals + change == 0], machines.counts.shape)
        machines.counts[:, rows, emptied] = machines.fresh[:, rows]


def _one_by_one(machines: CupMachines, trail: list[Draws], won: Array, lost: Array) -> None:
    """Applies a learning rule that has no fast twin, run by run, through its own code."""
    rules, layout = machines.rules, machines.layout
    draws: list[list[Draw]] = [[] for _ in won]
    for step in trail:
        for kind, row, run in zip(*np.unravel_index(step.cells, machines.counts.shape), strict=True):
            cup = int(row) - layout.shift
            draws[run].append(Draw(cup, rules.moves(cup)[kind]))
    for run, drawn in enumerate(draws):
        winner: Winner = "machine" if won[run] else "human" if lost[run] else "tie"
        for change in rules.learn(machines.cups(run), drawn, winner):
            machines.counts[(*layout.cell(change.cup, change.chip), run)] += change.change


# The fast twins of the learning rules. Each is told which runs won and which lost.
_LEARNING: dict[LearningRule, Callable[[CupMachines, list[Draws], Array, Array], None]] = {
    blame.RULE: _discard,
    resign.RULE: _discard,
    beads.RULE: _beads,
}
