"""`kit.strength` for many machines at once: the same sweep, with an array of values at each node.

`weights` are by kind, row and machine: how often a move is played.
"""

from typing import Any

import numpy as np

from kit.rules import Rules
from kit.sides import Winner
from kit.simulation.layout import Array, layout_of
from kit.solver import PERFECT, move_odds

# By machine. Next to the end of the game a value is the same for all, and a plain number.
Values = Any


def odds_of(weights: Array) -> Array:
    total = weights.sum(axis=0)
    return np.asarray(weights / np.where(total > 0, total, 1))


def mean_over_chips(odds: Array, after: dict[int, Values]) -> Values:
    """`odds` are those of one cup, by kind and machine."""
    return _sum([odds[kind] * value for kind, value in enumerate(after.values())])


def mean_over_replies(rules: Rules, number: int, opponent: float, after: dict[int, Values]) -> Values:
    odds = move_odds(rules, number, opponent)
    return after[odds[0][0]] if len(odds) == 1 else _sum([chance * after[move] for move, chance in odds])


def _sum(terms: list[Values]) -> Values:
    return sum(terms[1:], terms[0])


def win_chances(
    rules: Rules, weights: Array, opponent: float = PERFECT, winners: tuple[Winner, ...] = ("machine",)
) -> Array:
    """With "tie" among the `winners`, the chances not to lose."""
    odds, shift = odds_of(weights), layout_of(rules.graph).shift
    chances = rules.graph.sweep(
        lambda winner: float(winner in winners),
        lambda cup, after: mean_over_chips(odds[:, cup + shift], after),
        lambda number, after: mean_over_replies(rules, number, opponent, after),
    )
    return np.asarray(np.minimum(np.ones(weights.shape[2:]), chances[rules.graph.start.index]))


def are_unbeatable(rules: Rules, weights: Array) -> Array:
    unused, shift = weights == 0, layout_of(rules.graph).shift
    filled = ~unused.all(axis=0)
    always, never = np.ones(weights.shape[2:], np.bool_), np.zeros(weights.shape[2:], np.bool_)

    def at_cup(cup: int, after: dict[int, Array]) -> Array:
        safe: Array = filled[cup + shift]
        for kind, safe_after in enumerate(after.values()):
            safe &= unused[kind, cup + shift] | safe_after
        return safe

    def at_reply(number: int, after: dict[int, Array]) -> Array:
        safe, *others = after.values()
        for safe_after in others:
            safe = safe & safe_after
        return safe

    safe = rules.graph.sweep(lambda winner: never if winner == "human" else always, at_cup, at_reply)
    return safe[rules.graph.start.index]
