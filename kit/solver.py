"""The game's theory: who wins a position with best play, and how the opponents move."""

from functools import lru_cache

from kit.rules import Rules

# An opponent is the share of its moves that it plays at random instead of perfectly.
PERFECT = 0.0
RANDOM = 1.0
OPPONENTS = {"perfect": PERFECT, "random": RANDOM}


@lru_cache(maxsize=4096)
def is_won(rules: Rules, stones: int) -> bool:
    """Whether the side that faces these stones can force a win."""
    return rules.last_stone == "loses" if stones == 0 else bool(winning_moves(rules, stones))


def winning_moves(rules: Rules, stones: int) -> tuple[int, ...]:
    return tuple(take for take in rules.moves(stones) if not is_won(rules, stones - take))


def lost_positions(rules: Rules) -> list[int]:
    return [stones for stones in range(1, rules.stones + 1) if not is_won(rules, stones)]


def machine_can_win(rules: Rules) -> bool:
    """Whether any cups at all would be unbeatable."""
    return is_won(rules, rules.stones) == (rules.first == "machine")


def usual_opponent(rules: Rules) -> float:
    """Whom chances are reckoned against: perfect play, unless that would always beat the machine."""
    return PERFECT if machine_can_win(rules) else RANDOM


@lru_cache(maxsize=4096)
def move_odds(rules: Rules, stones: int, opponent: float) -> tuple[tuple[int, float], ...]:
    """Each move that the opponent may play, with its chance."""
    moves = rules.moves(stones)
    best = winning_moves(rules, stones) or moves
    odds = ((take, opponent / len(moves) + (1 - opponent) * (take in best) / len(best)) for take in moves)
    return tuple((take, chance) for take, chance in odds if chance > 0)
