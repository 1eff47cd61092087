"""One learning curve for several tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kit.course import KINDS, Kind
from kit.review.history import History


@dataclass(frozen=True, slots=True)
class Point:
    """The class after one game number. Game 0 is the start."""

    game: int
    tables: int  # that have played this game
    won: int  # of those, how many the machine won
    finished: int  # that had stopped before it, unbeatable
    win_chance: float  # the mean over both

    def as_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("game", "tables", "won", "finished", "win_chance")}


def class_curve(histories: Sequence[History]) -> list[Point]:
    """A table that stopped unbeatable stays in the mean: without it the curve would sag as the best tables leave."""
    playing = sorted((each for each in histories if each.games), key=lambda each: -len(each.games))
    points, finished = [], 0
    for game in range(len(playing[0].games) + 1 if playing else 0):
        while len(playing[-1].games) < game:
            finished += playing.pop().unbeatable
        chance = (sum(each.chances[game] for each in playing) + finished) / (len(playing) + finished)
        won = sum(each.won[game - 1] for each in playing) if game else 0
        points.append(Point(game, len(playing), won, finished, chance))
    return points


def kind_that_counts(tables: Sequence[tuple[Kind, int]]) -> Kind:
    """From each table's kind and number of games: real play if there is any, else practice, else simulated play.

    Kinds are never mixed.
    """
    kinds = {kind for kind, games in tables if games} or {kind for kind, _ in tables}
    return next((kind for kind in KINDS if kind in kinds), "real")
