"""OpenSpiel's tabular Q-learner against ours, on the classic game. Needs `pip install -e ".[benchmark]"`.

OpenSpiel's own Nim has no limit on a take, so its learner is handed our game's positions directly.
"""

from random import Random
from statistics import fmean, stdev

import numpy as np
from open_spiel.python.algorithms.tabular_qlearner import QLearner
from open_spiel.python.rl_environment import StepType, TimeStep
from open_spiel.python.rl_tools import ValueSchedule

from benchmarks.simulation import EPSILONS, FACED, GAMES, MOVES, RULES
from benchmarks.timing import comparison, in_turns, row
from kit.ratings import ALPHA, GAMMA
from kit.simulation.runs import learners
from kit.simulation.setup import Setup

RUNS = 400
# By the stones that the machine faces. Action 0 takes one stone.
STEPS = [
    TimeStep(
        {"info_state": [stones], "legal_actions": [[take - 1 for take in MOVES[stones]]]},
        [{0: 1.0, 1: -1.0}.get(stones, 0.0)],
        [GAMMA],
        StepType.MID if stones > 1 else StepType.LAST,
    )
    for stones in range(11)
]


class ByGame(ValueSchedule):  # type: ignore[misc]
    """Our exploring fades game by game, whereas OpenSpiel asks after every move."""

    value = EPSILONS[0]

    def __init__(self) -> None:
        pass

    def step(self) -> float:
        return self.value


def open_spiel_run(random: Random) -> int:
    exploring, defeats = ByGame(), 0
    learner = QLearner(0, len(RULES.takes), ALPHA, exploring, GAMMA)
    for game in range(1, GAMES + 1):
        stones = RULES.stones
        while stones > 1:
            stones = random.choice(FACED[stones - 1 - learner.step(STEPS[stones]).action])
        exploring.value = EPSILONS[min(game, GAMES - 1)]
        learner.step(STEPS[stones])
        defeats += stones
    return defeats


def open_spiel() -> list[int]:
    np.random.seed(0)  # its learner draws from NumPy's global generator
    random = Random(0)
    return [open_spiel_run(random) for _ in range(RUNS)]


def ours(runs: int = RUNS) -> list[int]:
    playing = learners(Setup(RULES, "q-learning"), runs)
    return list(np.sum([~playing.play() for _ in range(GAMES)], axis=0).tolist())


def mean_and_error(defeats: list[int]) -> str:
    return f"{fmean(defeats):.1f} ± {stdev(defeats) / len(defeats) ** 0.5:.1f}"


def main() -> None:
    theirs, fast = in_turns(open_spiel, ours, rounds=3)
    row("OpenSpiel", "Ours", "Ratio", "By round", "Its defeats", "Ours", "Ours in 10,000 runs")
    row(*comparison(theirs, fast), *map(mean_and_error, (theirs.result, fast.result, ours(10_000))))


if __name__ == "__main__":
    main()
