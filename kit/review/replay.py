"""The ratings that Q-learning would have after the games that a table's cups played."""

from itertools import accumulate
from typing import Any

from kit.ratings import Ratings, fresh_ratings, rated
from kit.review.history import History


def ratings_by_game(history: History) -> list[Ratings]:
    start = fresh_ratings(history.rules)
    return list(accumulate(history.games, lambda held, game: rated(held, game.draws, game.winner), initial=start))


def replay(history: History) -> list[list[Any]]:
    """By game, from game 0: [cup, chip, count, rating] for each chip that changed. Game 0 lists them all."""
    frames, ratings = [], ratings_by_game(history)
    for game, cups in enumerate(history.cups):
        before = history.cups[game - 1], ratings[game - 1]
        frames.append(
            [
                [cup, chip, count, round(ratings[game][cup][chip], 3)]
                for cup in cups
                if not game or cups[cup] is not before[0][cup] or ratings[game][cup] is not before[1][cup]
                for chip, count in cups[cup].items()
            ]
        )
    return frames
