"""One learning curve for several tables."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from kit.course import KINDS, Kind
from kit.review.history import History


@dataclass(frozen=True, slots=True)
class CurvePoint:
    """The class after one game number. Game 0 is the start."""

    game: int
    tables: int  # that have played this game
    won: int  # of those, how many the machine won
    finished: int  # that had stopped before it, unbeatable
    win_chance: float  # the mean over both
    unfinished: int  # that had stopped before it, not yet trained
    class_chance: float  # not to lose: the mean over all tables, each that has stopped as it stood then
    loss_chance: float  # the mean over the same tables as `win_chance`

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def class_curve(histories: Sequence[History]) -> list[CurvePoint]:
    """A point for each game number that some table has reached."""
    playing = sorted((each for each in histories if each.games), key=lambda each: -len(each.games))
    tables = len(playing)
    points, finished, unfinished, stopped_chances = [], 0, 0, 0.0
    finished_chances = 0.0  # each is 1, unless the game has ties
    for game in range(len(playing[0].games) + 1 if playing else 0):
        while len(playing[-1].games) < game:
            stopped = playing.pop()
            finished += stopped.unbeatable
            finished_chances += stopped.unbeatable * stopped.win_chances[-1]
            unfinished += stopped.trained_at is None
            stopped_chances += stopped.chances[-1]
        chances = sum(each.chances[game] for each in playing)
        won = sum(each.won[game - 1] for each in playing) if game else 0
        mean = (sum(each.win_chances[game] for each in playing) + finished_chances) / (len(playing) + finished)
        overall = (chances + stopped_chances) / tables
        losses = max(0.0, len(playing) - chances) / (len(playing) + finished)
        points.append(CurvePoint(game, len(playing), won, finished, mean, unfinished, overall, losses))
    return points


def well_founded_games(curve: Sequence[CurvePoint]) -> int:
    """The last game up to which more than half of the tables were still playing, or trained."""
    return max((point.game for point in curve if 2 * point.unfinished < curve[0].tables), default=0)


def kind_that_counts(tables: Sequence[tuple[Kind, int]]) -> Kind:
    """From each table's kind and number of games: real play if there is any, else the kind with the most games.

    Kinds are never mixed.
    """
    played = {kind: sum(games for each, games in tables if each == kind) for kind in KINDS if kind in dict(tables)}
    return "real" if played.get("real") else max(played, key=played.__getitem__, default="real")
