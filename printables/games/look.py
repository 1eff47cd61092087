"""What a game has to show and say. Positions and moves are the game's own, as the graph's nodes hold them."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Protocol, TypeVar

from kit.sides import Winner
from printables.paper.marks import Box, Point

if TYPE_CHECKING:  # it loads the PDF library, which words do not need
    from printables.paper.page import Page

Position = TypeVar("Position", contravariant=True)
Move = TypeVar("Move", contravariant=True)


class Look(Protocol[Position, Move]):
    @property
    def aspect(self) -> float:
        """The width of a position's picture, over its height."""

    def draw(self, page: "Page", box: Box, position: Position, before: Position | None = None) -> None:
        """Draw a position in the middle of a box. Given the one `before`, mark what the move changed."""

    @property
    def squares(self) -> tuple[tuple[str, ...], ...]:
        """The names of a board's squares, row by row. A game without a board has none, and draws no moves or chips."""

    def target(self, move: Move) -> str:
        """The square that a move ends on."""

    def draw_moves(self, page: "Page", box: Box, moves: Iterable[tuple[Move, str]]) -> None:
        """Over a position in the same box: an arrow in its colour for each move that has a direction."""

    def chip_place(self, box: Box, move: Move) -> tuple[Point, float]:
        """The centre and the diameter of the chip for a move, on a position in this box."""

    def draw_chips(self, page: "Page", box: Box, moves: Mapping[int, Move]) -> None:
        """Over a position in the same box: each chip, with its number, on the move that it stands for."""

    def name(self) -> str: ...

    def summary(self) -> str:
        """The game in one line."""

    def player_rules(self) -> list[str]:
        """The sentences on the players' card."""

    def position_words(self, position: Position) -> str:
        """What the picture shows, as a caption."""

    def move_words(self, position: Position, move: Move, *, by_class: bool = False) -> str:
        """A sentence that says who plays what. The human is "the opponent", unless that is the class."""

    def ending_words(self, winner: Winner) -> str:
        """Why the game is over, said to the person who played the machine."""

    def hint_words(self, position: Position, move: Move, *, certain: bool) -> str:
        """One step of a line that beats the machine: what to play, or what the machine will or may play."""
