"""How well the class played, read from the machine's draws."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import log
from typing import Any

from kit.graph import Node
from kit.rules import Rules
from kit.solver import best_moves
from kit.table import Game, result_at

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
        for (node, found), times in seen.items():
            miss = opponent * (1 - len(best_moves(rules, node)) / len(node.moves))
            total += times * log(max(1e-300, 1 - miss if found else miss))
        return total

    fitted = max(_OPPONENTS, key=likelihood) if seen.total() >= ENOUGH_CHANCES else None
    return Skill(seen.total(), sum(times for (_, found), times in seen.items() if found), fitted)


def _chances(rules: Rules, game: Game) -> Iterator[tuple[Node, bool]]:
    """Each position in which the class could go wrong, and whether it found a best move. Guesses are left out."""
    graph = rules.graph
    cups = [graph.machine[draw.cup] for draw in game.draws]
    left = [graph.start, *(cup.after[draw.chip] for cup, draw in zip(cups, game.draws, strict=True))]
    for node, next_cup in zip(left, [*cups, None], strict=True):
        best = best_moves(rules, node)
        if node.side == "human" and len(best) < len(node.moves):
            verdicts = {move in best for move, reached in node.after.items() if _fits(game, reached, next_cup)}
            if len(verdicts) == 1:
                yield node, verdicts.pop()


def _fits(game: Game, reached: Node, next_cup: Node | None) -> bool:
    """Whether a move leads to the cup drawn from next or, after the last draw, ends the game the way it ended."""
    return reached is next_cup if next_cup else result_at(reached, game.cups_before) == game.winner
