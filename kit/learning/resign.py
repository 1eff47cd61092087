"""A defeat always discards the chip drawn last. At an empty cup the machine resigns."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kit.cups import Change, Cups
from kit.learning import LearningRule

if TYPE_CHECKING:
    from kit.events import Draw
    from kit.rules import Rules, Side


def _learn(rules: Rules, cups: Cups, draws: Sequence[Draw], winner: Side) -> tuple[Change, ...]:
    return (Change(draws[-1].cup, draws[-1].chip, -1),) if winner == "human" and draws else ()


RULE = LearningRule(_learn, only_discards=True, cups_may_empty=True)
