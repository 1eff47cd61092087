"""A defeat discards the chip drawn last. If that would empty its cup, the blame moves to the draw before."""

from collections.abc import Sequence

from kit.cups import Change, Cups, Settings
from kit.events import Draw
from kit.learning._rule import LearningRule
from kit.sides import Winner


def blamed_draw(cups: Cups, draws: Sequence[Draw]) -> Draw | None:
    """The latest draw at which the machine had a choice (credit assignment)."""
    return next((draw for draw in reversed(draws) if cups[draw.cup].total() > 1), None)


def _learn(rules: Settings, cups: Cups, draws: Sequence[Draw], winner: Winner) -> tuple[Change, ...]:
    blamed = blamed_draw(cups, draws) if winner == "human" else None
    return (Change(blamed.cup, blamed.chip, -1),) if blamed else ()


RULE = LearningRule(_learn, only_discards=True, least_to_blame=2)
