"""Noughts and crosses as marks, and in words. The machine has the noughts, as MENACE had."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kit.games.board import Board
from kit.games.noughts import Noughts
from kit.sides import Side, Winner
from printables import palette
from printables.games.board import BoardLook
from printables.paper.marks import Box
from printables.words import _

if TYPE_CHECKING:  # it loads the PDF library, which words do not need
    from printables.paper.page import Page


@dataclass(frozen=True)
class NoughtsLook(BoardLook):
    game: Noughts

    def draw_piece(self, page: "Page", cell: Box, side: Side) -> None:
        weight, mark = cell.width * 0.12, cell.inset(cell.width * 0.25)
        if side == "machine":
            page.circle(cell.centre, cell.width * 0.54, stroke=palette.INK, weight=weight)
        else:
            page.line((mark.x, mark.y), (mark.right, mark.bottom), colour=palette.INK, weight=weight)
            page.line((mark.right, mark.y), (mark.x, mark.bottom), colour=palette.INK, weight=weight)

    def name(self) -> str:
        return _("Noughts and crosses")

    def summary(self) -> str:
        return " · ".join((_("noughts and crosses"), _("three in a line win"), _("machine starts")))

    def player_rules(self) -> list[str]:
        return [
            _("The machine has the noughts and starts. You have the crosses."),
            _("Take turns to mark an empty square."),
            _("Three in a line win. If the board is full before that, nobody wins."),
        ]

    def move_words(self, board: Board, move: str, *, by_class: bool = False) -> str:
        if board.to_move == "machine":
            return _("The machine marks {square}.", square=move)
        if by_class:
            return _("The class marks {square}.", square=move)
        return _("The opponent marks {square}.", square=move)

    def ending_words(self, winner: Winner) -> str:
        if winner == "tie":
            return _("Nobody gets three in a line.")
        return _("The machine gets three in a line.") if winner == "machine" else _("You have three in a line.")
