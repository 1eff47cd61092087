"""Both sides' moves in a game, by the graph's numbers. `kit.real_board` works them out from the draws."""

from collections.abc import Sequence
from dataclasses import dataclass

from kit.events import Draw
from kit.graph import Node
from kit.real_board import line_of
from kit.rules import Rules
from kit.table import Game, result_at


@dataclass(frozen=True)
class Move:
    node: Node  # the position that it is made from
    number: int  # for the machine, its chip

    @property
    def after(self) -> Node:
        return self.node.after[self.number]


def moves_up_to(rules: Rules, draws: Sequence[Draw]) -> list[Move]:
    """From the start of a game to its last draw."""
    moves = []
    for real in line_of(rules.graph, draws):
        node = rules.graph.node_of(real.before)
        moves.append(Move(node, next(number for number, reached in node.after.items() if reached is real.reached)))
    return moves


def moves_of(rules: Rules, game: Game) -> list[Move]:
    """A finished game's moves, with the human's last one if only one fits the outcome."""
    moves = moves_up_to(rules, game.draws)
    node = moves[-1].after if moves else rules.graph.start
    replies = [Move(node, number) for number in node.moves] if node.side == "human" else []
    fitting = [move for move in replies if result_at(move.after, game.cups_before) == game.winner]
    return moves + fitting if len(fitting) == 1 else moves
