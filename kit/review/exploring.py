"""What exploring costs a Q-learner, and what it buys: simulated, with and without it."""

from dataclasses import dataclass, replace
from functools import lru_cache

from kit.ratings import EPSILON
from kit.review.comparison import GAMES, RUNS
from kit.rules import Rules
from kit.simulation.runs import learners
from kit.simulation.setup import Setup

_ROUND_LENGTH = 100
_AS_GOOD_AS_DONE = 0.002  # of a learner's defeats may still lie beyond the chart


@dataclass(frozen=True)
class Progress:
    defeats: list[float]  # so far, on average, from game 0
    unbeatable: float  # the share of the runs, at the end

    @property
    def total(self) -> float:
        return self.defeats[-1]


@dataclass(frozen=True)
class Exploring:
    """A Q-learner that explores, and one that always plays its best-rated chip (greedy), against the same opponent."""

    exploring: Progress
    greedy: Progress

    @property
    def games_needed(self) -> int:
        """A round number of games in which the exploring learner suffers nearly all its defeats."""
        enough = self.exploring.total * (1 - _AS_GOOD_AS_DONE)
        lengths = range(_ROUND_LENGTH, GAMES + 1, _ROUND_LENGTH)
        return next(games for games in lengths if self.exploring.defeats[games] >= enough)


def with_and_without_exploring(rules: Rules, opponent: float) -> Exploring:
    setup = Setup(rules, "q-learning", opponent, RUNS, GAMES, epsilon=EPSILON)
    return Exploring(progress(setup), progress(replace(setup, epsilon=0)))


@lru_cache(maxsize=64)
def progress(setup: Setup) -> Progress:
    playing, defeats = learners(setup, setup.runs), [0.0]
    for _ in range(setup.games):
        playing.play()
        defeats.append(defeats[-1] + float(playing.lost.mean()))
    return Progress(defeats, float(playing.unbeatable().mean()))
