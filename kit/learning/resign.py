"""A defeat always discards the chip drawn last. At an empty cup the machine resigns."""

from collections.abc import Sequence

from kit.cups import Change, Cups, Settings
from kit.events import Draw
from kit.learning._rule import LearningRule
from kit.sides import Winner


def _learn(rules: Settings, cups: Cups, draws: Sequence[Draw], winner: Winner) -> tuple[Change, ...]:
    return (Change(draws[-1].cup, draws[-1].chip, -1),) if winner == "human" and draws else ()


RULE = LearningRule(_learn, only_discards=True, cups_may_empty=True, least_to_blame=1)
