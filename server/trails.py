"""Each table's curve for the board, kept up game by game, so that a poll costs next to nothing."""

from dataclasses import dataclass

from kit.cups import fresh_cups
from kit.solver import usual_opponent
from kit.strength import trained, win_chance
from kit.table import Game, Table

_MOST_POINTS = 200


@dataclass(frozen=True)
class Trail:
    opponent: float
    chances: tuple[float, ...]  # by game, from game 0
    won: tuple[bool, ...] = ()
    trained_at: int | None = None
    last_game: Game | None = None

    @property
    def first_win(self) -> int | None:
        return self.won.index(True) + 1 if True in self.won else None

    @property
    def length(self) -> int:
        """The games that the chart has room for."""
        return max(20, (len(self.won) // 10 + 1) * 10)

    @property
    def points(self) -> str:
        """In a square of 100."""
        games = [*range(0, len(self.won), len(self.won) // _MOST_POINTS + 1), len(self.won)]
        return " ".join(f"{100 * game / self.length:.1f},{100 - 100 * self.chances[game]:.1f}" for game in games)


def followed(trail: Trail | None, table: Table) -> Trail:
    """The trail with the games since. After an undo that reaches behind it, it is worked out afresh."""
    rules, known = table.rules, trail.last_game if trail else None
    new: list[Game] = []
    state = table
    while state.before and state.last_game and state.last_game is not known:
        if not new or state.last_game is not new[-1]:
            new.append(state.last_game)
        state = state.before
    if trail is None or state.last_game is not known:
        opponent = usual_opponent(rules)
        trail = Trail(opponent, (win_chance(rules, fresh_cups(rules), opponent),))
    chances, trained_at = list(trail.chances), trail.trained_at
    cups = trail.last_game.cups if trail.last_game else None
    for game in reversed(new):
        if game.cups is not cups:
            trained_at = (trained_at or game.number) if trained(rules, game.cups) else None
        chances.append(chances[-1] if game.cups is cups else win_chance(rules, game.cups, trail.opponent))
        cups = game.cups
    won = (*trail.won, *(game.winner == "machine" for game in reversed(new)))
    return Trail(trail.opponent, tuple(chances), won, trained_at, table.last_game)
