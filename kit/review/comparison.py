"""Simulated learners to hold beside the room's games."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from kit.distribution import Distribution, distribution_of
from kit.rules import Rules
from kit.sides import NOT_LOST
from kit.simulation.runs import Summary, learners, simulate, trained_after
from kit.simulation.setup import Setup
from kit.simulation.strength import win_chances
from kit.solver import PERFECT, RANDOM, can_be_unbeatable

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
    def trained(self) -> Distribution | None:
        """For ratings, the game from which the best-rated moves were unbeatable."""
        if not can_be_unbeatable(self.setup.rules):
            return None
        if self.setup.learner != "cups" and self.summary.still_beatable == 1:  # the same runs need not be judged again
            return distribution_of(np.bincount([self.setup.games + 1]))
        return distribution_of(np.bincount(trained_after(self.setup)))

    def as_json(self) -> dict[str, Any]:
        figures = {key: value for key, value in self.summary.as_json().items() if not key.endswith("_rate")}
        return figures | {"trained": self.trained and self.trained.as_json(), "runs": RUNS, "games": GAMES}


@lru_cache(maxsize=64)
def learned(setup: Setup) -> Learned:
    return Learned(replace(setup, runs=RUNS, games=GAMES))


@dataclass(frozen=True)
class Luck:
    """Shares of runs after LUCK_GAMES games, with LUCK of the results flipped unless the name says otherwise."""

    unbeatable: float
    trained: float
    trained_without_luck: float


@lru_cache(maxsize=64)
def luck_experiment(setup: Setup) -> Luck:
    lucky, plain = (learners(replace(setup, luck=luck), RUNS) for luck in (LUCK, 0))
    for _ in range(LUCK_GAMES):
        lucky.play()
        plain.play()
    return Luck(1 - float((~lucky.unbeatable()).mean()), float(lucky.trained().mean()), float(plain.trained().mean()))


@lru_cache(maxsize=64)
def taught_by(setup: Setup, examiner: float) -> list[float]:
    """By game: the mean chance not to lose to the examiner, of learners who only ever play the setup's opponent."""
    playing, chances = learners(setup, setup.runs), []
    for _ in range(setup.games + 1):
        chances.append(float(win_chances(setup.rules, playing.weights(), examiner, NOT_LOST).mean()))
        playing.play()
    return chances


@dataclass(frozen=True)
class Examined:
    """Mean chances in a new game."""

    wins_against_random: float
    losses_against_perfect: float


@lru_cache(maxsize=64)
def examined(rules: Rules, teacher: float, games: int) -> Examined:
    """How cups fare against either opponent, after so many games against their teacher."""
    playing = learners(Setup(rules, "cups", teacher), RUNS)
    for _ in range(games):
        playing.play()
    weights = playing.weights()
    wins, not_lost = win_chances(rules, weights, RANDOM), win_chances(rules, weights, PERFECT, NOT_LOST)
    return Examined(float(wins.mean()), 1 - float(not_lost.mean()))
