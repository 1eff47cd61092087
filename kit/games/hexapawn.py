"""Martin Gardner's Hexapawn (1962): three pawns a side, which move and take as in chess."""

from collections.abc import Iterator
from dataclasses import dataclass

from kit.games.board import EMPTY, LETTER, SQUARES, Board, mirrored, with_letter
from kit.games.protocol import TwoPlayerGame
from kit.sides import Side, other


@dataclass(frozen=True)
class Hexapawn(TwoPlayerGame[Board, str]):
    """A move is written "b1-b2"."""

    @property
    def start(self) -> Board:
        return Board("mmm...hhh", "human")

    def to_move(self, board: Board) -> Side:
        return board.to_move

    def winner(self, board: Board) -> Side | None:
        """You win on reaching the far rank, or when the other side has no move."""
        on_the_far_rank = "h" in board.letters[:3] or "m" in board.letters[6:]
        return other(board.to_move) if on_the_far_rank or not self.moves(board) else None

    def moves(self, board: Board) -> dict[str, Board]:
        letters, side = board
        return {
            f"{SQUARES[origin]}-{SQUARES[target]}": Board(
                with_letter(with_letter(letters, origin, EMPTY), target, LETTER[side]), other(side)
            )
            for origin, letter in enumerate(letters)
            if letter == LETTER[side]
            for target in _targets(board, origin)
        }

    def same_as(self, board: Board) -> Board:
        return Board(min(board.letters, mirrored(board.letters)), board.to_move)

    def letters(self, board: Board) -> str:
        return board.letters


def _targets(board: Board, origin: int) -> Iterator[int]:
    """A pawn goes one square ahead onto an empty one, or takes diagonally ahead."""
    row, column = divmod(origin, 3)
    ahead = row + 1 if board.to_move == "machine" else row - 1
    for to_column in (column - 1, column, column + 1):
        needed = EMPTY if to_column == column else LETTER[other(board.to_move)]
        if 0 <= ahead < 3 and 0 <= to_column < 3 and board.letters[3 * ahead + to_column] == needed:
            yield 3 * ahead + to_column
