"""The figures of a simulation, solved instead of sampled."""

from typing import Any

from kit.cups import Cups, fresh_cups
from kit.distribution import distribution_of
from kit.forecast.chain import chain_from
from kit.refusal import Refusal
from kit.simulation.setup import Setup
from kit.strength import can_be_trained


def solve(setup: Setup, start: Cups | None = None) -> dict[str, Any]:
    """Solves the keys of `Summary.as_json` exactly. Defeats count to the end of training, if it has one."""
    if setup.learner != "cups" or setup.luck:
        raise Refusal("exact_is_for_cups")
    start = start or fresh_cups(setup.rules)
    chain, state = chain_from(setup.rules, setup.opponent, start, setup.games)
    win_rate, finished = chain.by_game(state, setup.games)
    tie_rate = chain.tie_rate(state, setup.games)
    if can_be_trained(setup.rules, start):
        defeats, last_defeat = distribution_of(chain.discards(state)).as_json(), chain.last_discard(state).as_json()
        beatable = 1 - finished[-1]
    else:
        # Defeats go on after the last discard, so the chain gives their mean only, unless every game is lost.
        not_lost = sum(win_rate) + sum(tie_rate)
        certain = None if not_lost else setup.games
        defeats = {"mean": setup.games - not_lost, "p5": certain, "median": certain, "p95": certain}
        last_defeat, beatable = None, 1.0
    figures = {"defeats": defeats, "last_defeat": last_defeat, "win_rate": win_rate, "still_beatable": beatable}
    if setup.rules.graph.has_ties:  # they never end, so these are for the games asked for
        figures |= {"ties": {"mean": sum(tie_rate), "p5": None, "median": None, "p95": None}, "tie_rate": tie_rate}
    return figures
