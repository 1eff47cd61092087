"""Simulated learners to hold beside the room's games."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from kit.simulation.runs import Summary, simulate, trained_after
from kit.simulation.setup import Setup
from kit.solver import machine_can_win
from kit.spread import Spread, spread_of

RUNS = 400
GAMES = 1000
LUCK = 0.1
LUCK_GAMES = 500


@dataclass(frozen=True)
class Learned:
    """How one learner fares in GAMES games. A `trained` figure above that means "not by then"."""

    setup: Setup

    @cached_property
    def summary(self) -> Summary:
        return simulate(self.setup)

    @cached_property
    def trained(self) -> Spread | None:
        """For ratings, the game from which the best-rated moves were unbeatable."""
        return spread_of(np.bincount(trained_after(self.setup))) if machine_can_win(self.setup.rules) else None

    def as_json(self) -> dict[str, Any]:
        figures = {key: value for key, value in self.summary.as_json().items() if key != "win_rate"}
        return figures | {"trained": self.trained and self.trained.as_json(), "runs": RUNS, "games": GAMES}


@lru_cache(maxsize=64)
def learned(setup: Setup) -> Learned:
    return Learned(replace(setup, runs=RUNS, games=GAMES))


@lru_cache(maxsize=64)
def unbeatable_despite_luck(setup: Setup) -> float:
    return 1 - simulate(replace(setup, runs=RUNS, games=LUCK_GAMES, luck=LUCK)).still_beatable
