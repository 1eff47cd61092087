"""How well the class played, read from the machine's draws."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import log
from typing import Any

from kit.rules import Rules
from kit.solver import winning_moves
from kit.table import Game

ENOUGH_CHANCES = 8
# Finer steps would only fit the noise of a few dozen games, and each opponent costs a forecast of its own.
_OPPONENTS = [tenths / 10 for tenths in range(11)]


@dataclass(frozen=True)
class Skill:
    chances: int  # winning positions in which the class could also have gone wrong
    found: int
    opponent: float | None  # the share of random moves that explains them best, or None if they are too few

    def as_json(self) -> dict[str, Any]:
        share = self.found / self.chances if self.chances else None
        return {"chances": self.chances, "found": self.found, "share": share, "opponent": self.opponent}


def skill(rules: Rules, games: Iterable[Game]) -> Skill:
    seen = Counter(chance for game in games for chance in _chances(rules, game))

    def likelihood(opponent: float) -> float:
        total = 0.0
        for (stones, found), times in seen.items():
            miss = opponent * (1 - len(winning_moves(rules, stones)) / len(rules.moves(stones)))
            total += times * log(max(1e-300, 1 - miss if found else miss))
        return total

    fitted = max(_OPPONENTS, key=likelihood) if seen.total() >= ENOUGH_CHANCES else None
    return Skill(seen.total(), sum(times for (_, found), times in seen.items() if found), fitted)


def _chances(rules: Rules, game: Game) -> Iterator[tuple[int, bool]]:
    """Each winning position that the class faced, and whether it found a winning move. Guesses are left out."""
    left = [draw.cup - draw.chip for draw in game.draws]
    faced = [rules.stones, *left] if rules.first == "human" else left
    answers = [draw.cup for draw in game.draws][rules.first == "machine" :]
    for turn, stones in enumerate(faced):
        best = winning_moves(rules, stones)
        takes = [stones - answers[turn]] if turn < len(answers) else _last_moves(rules, game, stones)
        verdicts = {take in best for take in takes}
        if 0 < len(best) < len(rules.moves(stones)) and len(verdicts) == 1:
            yield stones, verdicts.pop()


def _last_moves(rules: Rules, game: Game, stones: int) -> list[int]:
    """The moves that end the game the way it ended, with no further draw."""

    def winner(left: int) -> str | None:
        if not rules.has_cup(left):
            return rules.forced_winner(left, "machine")
        return None if game.cups_before[left].total() else "human"

    return [take for take in rules.moves(stones) if winner(stones - take) == game.winner]
