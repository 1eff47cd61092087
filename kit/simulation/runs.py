"""Plays the runs, and sums them up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from kit.cups import Cups, fresh_cups
from kit.simulation.cups import CupMachines
from kit.simulation.game import Array, Game
from kit.simulation.raters import Raters
from kit.simulation.setup import Setup
from kit.simulation.strength import win_chances
from kit.spread import LEVELS, Spread, spread_of
from kit.strength import can_be_trained

_RUNS_AT_ONCE = 10_000  # bounds the memory, and keeps the arrays in the processor's cache
_CHECK_EVERY = 16  # games between looks at whether anything can still happen


@dataclass(frozen=True)
class Summary:
    defeats: Spread
    last_defeat: Spread | None  # None where the machine cannot force a win; 0 for a run without a defeat
    win_rate: list[float]  # by game
    still_beatable: float

    def as_json(self) -> dict[str, Any]:
        return {
            "defeats": self.defeats.as_json(),
            "last_defeat": self.last_defeat and self.last_defeat.as_json(),
            "win_rate": self.win_rate,
            "still_beatable": self.still_beatable,
        }


@dataclass(frozen=True)
class Bands:
    """The 5%, 50% and 95% levels (rows) by game (columns), from game 0."""

    defeats: Array
    win_chance: Array

    def as_json(self) -> dict[str, Any]:
        keys = ("p5", "median", "p95")
        return {name: dict(zip(keys, rows.tolist(), strict=True)) for name, rows in vars(self).items()}


def learners(setup: Setup, runs: int, batch: int = 0, start: Cups | None = None) -> CupMachines | Raters:
    game = Game(setup.rules, setup.opponent, np.random.Generator(np.random.SFC64([setup.seed, batch])))
    return CupMachines(setup, game, runs, start) if setup.learner == "cups" else Raters(setup, game, runs)


def _cannot_unlearn(setup: Setup) -> bool:
    """Whether a learner that is unbeatable once stays so, and wins every later game."""
    return setup.learner == "cups" and setup.rules.learning_rule.only_discards and not setup.luck


def simulate(
    setup: Setup, progress: Callable[[int], object] = lambda games: None, start: Cups | None = None
) -> Summary:
    wins, defeats, last_defeats = np.zeros((3, setup.games + 1), np.int64)
    beatable = 0
    for batch, done in enumerate(range(0, setup.runs, _RUNS_AT_ONCE)):
        runs = min(_RUNS_AT_ONCE, setup.runs - done)
        playing = learners(setup, runs, batch, start)
        count, last = np.zeros((2, runs), np.int32)
        for game in range(1, setup.games + 1):
            if _cannot_unlearn(setup) and game % _CHECK_EVERY == 0 and playing.unbeatable().all():
                wins[game:] += runs
                progress(runs * (setup.games + 1 - game))
                break
            lost = np.flatnonzero(~playing.play())
            wins[game] += runs - len(lost)
            count[lost] += 1
            last[lost] = game
            progress(runs)
        defeats += np.bincount(count, minlength=len(defeats))
        last_defeats += np.bincount(last, minlength=len(defeats))
        beatable += runs - int(playing.unbeatable().sum())
    last_defeat = spread_of(last_defeats) if can_be_trained(setup.rules, start or fresh_cups(setup.rules)) else None
    return Summary(spread_of(defeats), last_defeat, (wins[1:] / setup.runs).tolist(), beatable / setup.runs)


@lru_cache(maxsize=64)
def bands(setup: Setup) -> Bands:
    playing = learners(setup, setup.runs)
    defeats, chances = np.zeros((2, setup.games + 1, setup.runs))
    for game in range(setup.games + 1):
        if game:
            defeats[game] = defeats[game - 1] + ~playing.play()
        chances[game] = win_chances(setup.rules, playing.weights(), setup.opponent)
    return Bands(*(np.quantile(each, LEVELS, axis=1, method="inverted_cdf") for each in (defeats, chances)))


def trained_after(setup: Setup, start: Cups | None = None) -> Array:
    """For each run, the games after which it was trained, or one more than `setup.games` if it never was.

    Cups stop there, as a class would. Ratings can slip back, so for them it is the game since which they have held.
    """
    playing = learners(setup, setup.runs, start=start)
    since = np.zeros(setup.runs, np.intp)
    untrained = np.ones(setup.runs, np.bool_)
    for game in range(setup.games + 1):
        untrained = ~playing.trained() & (untrained | (setup.learner != "cups"))
        if setup.learner == "cups" and not untrained.any():
            break
        since[untrained] = game + 1
        playing.play()
    return since
