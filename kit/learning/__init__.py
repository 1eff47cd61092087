"""What happens to the chips when a game ends. Each public module here is one learning rule, held in its `RULE`."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kit.cups import Change, Cups
    from kit.events import Draw
    from kit.rules import Rules, Side

NAMES = tuple(module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_"))


@dataclass(frozen=True)
class LearningRule:
    # From the cups (drawn chips included), the game's draws and its winner to what the hands must do.
    learn: Callable[[Rules, Cups, Sequence[Draw], Side], tuple[Change, ...]]
    # How many chips of each move a fresh cup holds.
    starting_count: Callable[[Rules], int] = lambda rules: 1
    # Whether the only change ever made is one discard after a defeat. Only then do the discards run out.
    only_discards: bool = False
    # Whether a cup can be empty, so that the machine resigns there.
    cups_may_empty: bool = False
    # The chance to beat perfect play at which the machine counts as trained, if it need not be unbeatable.
    trained_at: float | None = None
    # Which of the rules `beads`, `reward` and `penalty` it reads.
    settings: tuple[str, ...] = ()


@cache
def named(name: str) -> LearningRule:
    rule: LearningRule = import_module(f"{__name__}.{name}").RULE
    return rule
