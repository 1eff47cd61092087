"""Each table's history for the board, kept up game by game, so that a poll costs next to nothing."""

from dataclasses import fields

from kit.review.history import History, history_of
from kit.solver import usual_opponent
from kit.table import Table

_MOST_POINTS = 200


class Trail(History):
    @property
    def length(self) -> int:
        """The games that the chart has room for."""
        return max(20, (len(self.won) // 10 + 1) * 10)

    @property
    def points(self) -> str:
        """In a square of 100."""
        games = [*range(0, len(self.won), len(self.won) // _MOST_POINTS + 1), len(self.won)]
        return " ".join(f"{100 * game / self.length:.1f},{100 - 100 * self.chances[game]:.1f}" for game in games)


def followed(trail: History | None, table: Table) -> Trail:
    """The table's history, built on the one from the last poll."""
    history = history_of(table, usual_opponent(table.rules), trail)
    return Trail(*(getattr(history, each.name) for each in fields(History)))
