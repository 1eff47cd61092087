"""Q-learning in plain Python: a rating per chip, nudged after every move, instead of a discard."""

from collections.abc import Sequence
from dataclasses import dataclass

from kit.events import Draw
from kit.rules import Rules
from kit.sides import Winner
from kit.solver import REWARD

Ratings = dict[int, dict[int, float]]  # by cup and chip (the Q-table)

ALPHA = 0.3  # how far a rating moves towards its target
GAMMA = 1.0  # how much a later reward counts
EPSILON = 1.0  # the share of moves played at random in the first game (exploring)
DECAY = 0.985  # what that share is multiplied by after each game


@dataclass(frozen=True, slots=True)
class Update:
    """What one move does to the rating of its chip."""

    draw: Draw
    expected: float  # the chip's rating so far
    found: float  # the best rating in the next cup, or the reward if the game ended (the target)

    @property
    def surprise(self) -> float:
        """How much better it went than expected (the temporal-difference error)."""
        return self.found - self.expected

    @property
    def nudge(self) -> float:
        return ALPHA * self.surprise

    @property
    def new(self) -> float:
        return self.expected + self.nudge


def fresh_ratings(rules: Rules) -> Ratings:
    return {cup: dict.fromkeys(rules.moves(cup), 0.0) for cup in rules.cups}


def updates(ratings: Ratings, draws: Sequence[Draw], winner: Winner) -> list[Update]:
    """One for each draw of a game. No game visits a cup twice, so all can be worked out from the ratings before it."""
    found = [GAMMA * max(ratings[draw.cup].values()) for draw in draws[1:]] + [REWARD[winner]]
    return [Update(draw, ratings[draw.cup][draw.chip], each) for draw, each in zip(draws, found, strict=False)]


def rated(ratings: Ratings, draws: Sequence[Draw], winner: Winner) -> Ratings:
    """The ratings after one game."""
    for update in updates(ratings, draws, winner):
        cup, chip = update.draw.cup, update.draw.chip
        ratings = ratings | {cup: ratings[cup] | {chip: update.new}}
    return ratings
