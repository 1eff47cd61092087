"""`kit.strength` for many machines at once. `weights` are by kind, position and machine: how often a move is played."""

import numpy as np

from kit.rules import Rules
from kit.simulation.game import Array
from kit.solver import PERFECT, move_odds


def odds_of(weights: Array) -> Array:
    total = weights.sum(axis=0)
    return np.asarray(weights / np.where(total > 0, total, 1))


def win_chances(rules: Rules, weights: Array, opponent: float = PERFECT) -> Array:
    odds = odds_of(weights)
    facing, leaving = np.zeros((2, *weights.shape[1:]))
    for stones in range(rules.stones + 1):
        if rules.has_cup(stones):
            for kind, chip in enumerate(rules.moves(stones)):
                facing[stones] += odds[kind, stones] * leaving[stones - chip]
            for take, chance in move_odds(rules, stones, opponent):
                leaving[stones] += chance * facing[stones - take]
        else:
            facing[stones] = rules.forced_winner(stones, "machine") == "machine"
            leaving[stones] = rules.forced_winner(stones, "human") == "machine"
    return np.asarray(np.minimum(1, facing[-1] if rules.first == "machine" else leaving[-1]))


def are_unbeatable(rules: Rules, weights: Array) -> Array:
    unused = weights == 0
    facing, leaving = ~unused.all(axis=0), np.ones(weights.shape[1:], np.bool_)
    for stones in range(rules.stones + 1):
        if rules.has_cup(stones):
            for kind, take in enumerate(rules.moves(stones)):
                facing[stones] &= unused[kind, stones] | leaving[stones - take]
                leaving[stones] &= facing[stones - take]
        else:
            facing[stones] = rules.forced_winner(stones, "machine") == "machine"
            leaving[stones] = rules.forced_winner(stones, "human") == "machine"
    return np.asarray(facing[-1] if rules.first == "machine" else leaving[-1])
