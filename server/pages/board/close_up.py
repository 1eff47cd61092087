"""One table in large: the game, the curve, the cups and the strip of games. A practice table shows the same."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

from markupsafe import Markup

from kit.cups import Change
from kit.graph import Node
from kit.moves import Move, moves_of, moves_up_to
from kit.rules import Rules
from kit.solver import is_won
from kit.table import Table
from printables import palette
from printables.games import look_of
from printables.instructions import Instruction
from printables.terms import opponent_name
from printables.words import _, ngettext
from server.pages.board.curve import Curve

_MOVES_SHOWN = 10


@dataclass(frozen=True)
class Moment:
    title: str
    words: str


@dataclass(frozen=True)
class CupView:
    number: int
    chips: Counter[int]
    drawn: int | None  # the chip that lies in front of it
    fate: Change | None  # what the game that has just ended did to the chip drawn here
    is_next: bool
    is_lost: bool


@dataclass(frozen=True)
class CloseUp:
    state: Table
    curve: Curve
    said: Instruction | None  # about the latest event
    faces_up: bool = False
    answers: bool = False  # marks the cups in which the machine cannot win
    reply: int | None = None  # the class's move, while the draw after it is still to be logged

    @property
    def is_over(self) -> bool:
        """Whether this shows a game that has ended."""
        return self.said is not None and self.said.tone != "plain"

    @cached_property
    def _moves(self) -> list[Move]:
        state = self.state
        if self.is_over and state.last_game:
            return moves_of(state.rules, state.last_game)
        return moves_up_to(state.rules, state.draws) + ([Move(state.node, self.reply)] if self.reply else [])

    @property
    def moves(self) -> list[tuple[Move, str]]:
        """The latest ones, each with its sentence."""
        look = look_of(self.state.rules)
        latest = self._moves[-_MOVES_SHOWN:]
        return [(move, look.move_words(move.node.position, move.node.moves[move.number])) for move in latest]

    @property
    def node(self) -> Node:
        return self._moves[-1].after if self._moves else self.state.node

    @property
    def title(self) -> str:
        return (
            self.said.title
            if self.said and self.is_over
            else look_of(self.state.rules).position_words(self.node.position)
        )

    @property
    def picture(self) -> Markup:
        return _picture(self.state.rules, self.node, self._moves[-1].node if self._moves else None)

    @property
    def opponent(self) -> str:
        return opponent_name(self.curve.history.opponent)

    @property
    def moment(self) -> Moment | None:
        """Right after the game that trained the cups, or the first that they won."""
        history, state = self.curve.history, self.state
        if not self.is_over:
            return None
        if history.trained_at == state.games and state.rules.learning_rule.trained_at is None:
            words = ngettext(
                "After {count} defeat, nobody can beat these cups.",
                "After {count} defeats, nobody can beat these cups.",
                state.defeats,
            )
            return Moment("★ " + _("Unbeatable"), words)
        if history.trained_at == state.games:
            return Moment("★ " + _("Trained"), _("From now on, the cups win nearly every game."))
        if history.first_win == state.games:
            return Moment(_("First win!"), _("Was that luck, or have the cups learned something?"))
        return None

    @property
    def cups(self) -> list[CupView]:
        """In the order of play."""
        state, rules = self.state, self.state.rules
        drawn = {draw.cup: draw.chip for draw in state.draws}
        fates = {change.cup: change for change in self.said.chips} if self.said and self.is_over else {}
        following = None if self.is_over or not self.node.has_cup else self.node.number
        return [
            CupView(
                cup,
                state.cups[cup],
                drawn.get(cup),
                fates.get(cup),
                is_next=cup == following,
                is_lost=self.answers and not is_won(rules, cup),
            )
            for cup in rules.graph.chips
        ]


@lru_cache(maxsize=512)
def _picture(rules: Rules, node: Node, before: Node | None) -> Markup:
    """It holds no words: the title beside it says what it shows."""
    from printables.figures.drawing import Drawing
    from printables.paper.svg import picture_svg

    look = look_of(rules)
    drawing = Drawing(20 * look.aspect, 20)
    look.draw(drawing, drawing.sheet, node.position, before.position if before else None)
    return Markup(picture_svg(drawing, "", palette.CSS_VARIABLES))
