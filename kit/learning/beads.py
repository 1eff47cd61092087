"""A win adds chips like those drawn, and a defeat takes some away. A cup that runs empty is refilled."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kit.cups import Change, Cups
from kit.learning import LearningRule

if TYPE_CHECKING:
    from kit.events import Draw
    from kit.rules import Rules, Side


def _learn(rules: Rules, cups: Cups, draws: Sequence[Draw], winner: Side) -> tuple[Change, ...]:
    if winner == "machine":
        changes = [Change(draw.cup, draw.chip, rules.reward) for draw in draws]
    else:
        changes = [change for draw in draws for change in _punish(rules, cups, draw)]
    return tuple(change for change in changes if change.change)


def _punish(rules: Rules, cups: Cups, draw: Draw) -> list[Change]:
    taken = min(rules.penalty, cups[draw.cup][draw.chip])
    refill = [Change(draw.cup, chip, rules.beads, refill=True) for chip in rules.moves(draw.cup)]
    return [Change(draw.cup, draw.chip, -taken), *(refill if taken == cups[draw.cup].total() else [])]


RULE = LearningRule(
    _learn, starting_count=lambda rules: rules.beads, trained_at=0.9, settings=("beads", "reward", "penalty")
)
