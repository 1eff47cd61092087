"""Q-learning in plain Python: a rating per chip, nudged after every move, instead of a discard."""

from collections.abc import Sequence

from kit.events import Draw
from kit.rules import Rules
from kit.sides import Winner
from kit.solver import REWARD

Ratings = dict[int, dict[int, float]]  # by cup and chip (the Q-table)

ALPHA = 0.3  # how far a rating moves towards its target
GAMMA = 1.0  # how much a later reward counts
EPSILON = 1.0  # the share of moves played at random in the first game (exploring)
DECAY = 0.985  # what that share is multiplied by after each game


def fresh_ratings(rules: Rules) -> Ratings:
    return {cup: dict.fromkeys(rules.moves(cup), 0.0) for cup in rules.cups}


def rated(ratings: Ratings, draws: Sequence[Draw], winner: Winner) -> Ratings:
    """The ratings after one game. Each draw moves towards the next cup's best rating, the last to the reward."""
    targets = [GAMMA * max(ratings[draw.cup].values()) for draw in draws[1:]] + [REWARD[winner]]
    for draw, target in zip(draws, targets, strict=False):
        old = ratings[draw.cup][draw.chip]
        ratings = ratings | {draw.cup: ratings[draw.cup] | {draw.chip: old + ALPHA * (target - old)}}
    return ratings
