"""Noughts and crosses, as Donald Michie's MENACE (1961) played it: the machine starts."""

from dataclasses import dataclass

from kit.games.board import EMPTY, LETTER, SQUARES, Board, mirrored, turned, with_letter
from kit.games.protocol import TwoPlayerGame
from kit.sides import Side, Winner, other

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


@dataclass(frozen=True)
class Noughts(TwoPlayerGame[Board, str]):
    """A move is the square that gets marked, such as "b2"."""

    @property
    def start(self) -> Board:
        return Board(EMPTY * 9, "machine")

    def to_move(self, board: Board) -> Side:
        return board.to_move

    def winner(self, board: Board) -> Winner | None:
        """Three in a line win, and a full board is a tie."""
        letters = board.letters
        if any(letters[a] == letters[b] == letters[c] != EMPTY for a, b, c in LINES):
            return other(board.to_move)
        return None if EMPTY in letters else "tie"

    def moves(self, board: Board) -> dict[str, Board]:
        letters, side = board
        empty = [place for place, letter in enumerate(letters) if letter == EMPTY]
        return {SQUARES[place]: Board(with_letter(letters, place, LETTER[side]), other(side)) for place in empty}

    def same_as(self, board: Board) -> Board:
        turns = [board.letters]
        for _ in range(3):
            turns.append(turned(turns[-1]))
        return Board(max(*turns, *map(mirrored, turns)), board.to_move)

    def has_cup(self, board: Board) -> bool:
        return board.letters.count(EMPTY) > 1

    def starting_count(self, board: Board, usual: int) -> int:
        """One fewer with each of the machine's turns, so that a late mistake is unlearned sooner."""
        return max(1, usual - board.letters.count(LETTER["machine"]))

    def letters(self, board: Board) -> str:
        return board.letters
