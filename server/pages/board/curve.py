"""A table's learning curve and its strip of games, as the board draws them."""

from dataclasses import dataclass

from kit.review.history import History
from kit.table import Table
from server.room import room
from server.trails import followed

_MOST_POINTS = 200


def axis_length(games: int) -> int:
    """How many games a chart has room for, so that its curve is seen to grow."""
    return max(20, (games // 10 + 1) * 10)


@dataclass(frozen=True)
class Curve:
    history: History
    length: int

    @classmethod
    def of(cls, table_id: str, state: Table, length: int | None = None) -> "Curve":
        history = room().trails[table_id] = followed(room().trails.get(table_id), state)
        return cls(history, length or axis_length(state.games))

    def x(self, game: int) -> float:
        """In a square of 100, like `y`."""
        return round(100 * game / self.length, 1)

    def y(self, game: int) -> float:
        return round(100 - 100 * self.history.chances[game], 1)

    @property
    def points(self) -> str:
        played = len(self.history.games)
        games = [*range(0, played, played // _MOST_POINTS + 1), played]
        return " ".join(f"{self.x(game)},{self.y(game)}" for game in games)

    def ticks(self, winner: str) -> str:
        """For a strip too long for tiles: a path with a stroke for each game of this winner, one unit apart."""
        return "".join(f"M{game.number - 0.5} 0v1" for game in self.history.games if game.winner == winner)
