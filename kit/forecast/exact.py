"""The figures of a simulation, solved instead of sampled."""

from functools import lru_cache
from typing import Any

from kit.forecast.chain import fresh_chain
from kit.refusal import Refusal
from kit.rules import Rules
from kit.simulation.setup import Setup
from kit.solver import machine_can_win
from kit.spread import spread_of


def solve(setup: Setup) -> dict[str, Any]:
    """As `Summary.as_json`. Defeats and the last defeat are for a run to the very end, if it has one."""
    if setup.learner != "cups" or setup.luck:
        raise Refusal("exact_is_for_cups")
    chain = fresh_chain(setup.rules, setup.opponent)
    win_rate, finished = by_game(setup.rules, setup.opponent, setup.games)
    if machine_can_win(setup.rules):
        defeats, last_defeat = spread_of(chain.discards(0)).as_json(), chain.last_discard(0).as_json()
        beatable = 1 - finished[-1]
    else:
        # Defeats go on after the last discard, so the chain gives their mean only, unless every game is lost.
        certain = None if any(win_rate) else setup.games
        defeats = {"mean": setup.games - sum(win_rate), "p5": certain, "median": certain, "p95": certain}
        last_defeat, beatable = None, 1.0
    summary = {"defeats": defeats, "last_defeat": last_defeat, "win_rate": win_rate, "still_beatable": beatable}
    return summary | {"states": chain.size}


@lru_cache(maxsize=64)
def by_game(rules: Rules, opponent: float, games: int) -> tuple[list[float], list[float]]:
    return fresh_chain(rules, opponent).by_game(0, games)
