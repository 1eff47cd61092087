"""The forecasts that pages and paper show: exact if possible, and otherwise sampled and marked as such."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kit.cups import Cups, fresh_cups
from kit.distribution import Distribution, distribution_of
from kit.forecast.chain import chain_from, fresh_chain
from kit.refusal import Refusal
from kit.rules import Rules
from kit.simulation.layout import Array
from kit.simulation.runs import trained_after
from kit.simulation.setup import Setup
from kit.solver import RANDOM
from kit.strength import can_be_trained, discards_left

SAMPLED_RUNS = 200
HORIZON = 1000  # the games that a sampled run is followed for
_MOST_WORK = 150_000_000  # somebody is waiting, and a course has many tables


@dataclass(frozen=True)
class Outlook:
    """The games until the machine is trained. A sampled figure above HORIZON only means "more than that"."""

    games: Distribution
    exact: bool


def outlook(rules: Rules, cups: Cups, opponent: float) -> Outlook | None:
    """Forecasts the games until these cups are trained, or None if they never can be."""
    if not can_be_trained(rules, cups):
        return None
    try:
        chain, state = chain_from(rules, opponent, cups, most_work=_MOST_WORK)
        return Outlook(chain.last_discard(state), exact=True)
    except Refusal:
        games = _fresh_sample(rules, opponent) if cups == fresh_cups(rules) else _sample(rules, opponent, cups)
        return Outlook(distribution_of(np.bincount(games)), exact=False)


def trained_by(rules: Rules, opponent: float, game: int) -> tuple[float, bool]:
    """The share of runs from fresh cups that are trained after this many games, and whether it is exact."""
    game = min(game, HORIZON)
    followed = 100 if game <= 100 else HORIZON
    try:
        return _finished_by_game(rules, opponent, followed)[game], True
    except Refusal:
        return float((_fresh_sample(rules, opponent, followed) <= game).mean()), False


@lru_cache(maxsize=64)
def defeat_range(rules: Rules) -> tuple[int | None, int] | None:
    """The fewest and the most defeats until fresh cups are unbeatable. A large chain leaves only an upper bound."""
    most = discards_left(rules, fresh_cups(rules))
    if most is None or not can_be_trained(rules, fresh_cups(rules)):
        return None
    try:
        possible = np.flatnonzero(fresh_chain(rules, RANDOM).discards(0))
    except Refusal:
        return None, most
    return int(possible[0]), int(possible[-1])


@lru_cache(maxsize=64)
def _finished_by_game(rules: Rules, opponent: float, games: int) -> list[float]:
    return fresh_chain(rules, opponent).by_game(0, games)[1]


def _sample(rules: Rules, opponent: float, cups: Cups | None, games: int = HORIZON) -> Array:
    return trained_after(Setup(rules, "cups", opponent, SAMPLED_RUNS, games), cups)


@lru_cache(maxsize=64)
def _fresh_sample(rules: Rules, opponent: float, games: int = HORIZON) -> Array:
    return _sample(rules, opponent, None, games)
