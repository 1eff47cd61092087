"""One value for the rules. It drives the cards, the mirror and the simulation, so they cannot disagree."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from kit.learning import NAMES, LearningRule, named
from kit.refusal import Refusal

Side = Literal["machine", "human"]
SIDES: tuple[Side, Side] = ("machine", "human")

LARGEST_TAKE = 6
RANGES = {"stones": (3, 30), "beads": (1, 20), "reward": (0, 10), "penalty": (0, 10)}
CHOICES = {"last_stone": ("loses", "wins"), "first": SIDES, "learning": NAMES}
_LEARNING_SETTINGS = ("beads", "reward", "penalty")


def other(side: Side) -> Side:
    return "human" if side == "machine" else "machine"


@dataclass(frozen=True)
class Rules:
    stones: int = 10
    takes: tuple[int, ...] = (1, 2, 3)
    last_stone: Literal["loses", "wins"] = "loses"
    first: Side = "machine"
    learning: str = "blame"
    beads: int = 6
    reward: int = 3
    penalty: int = 1

    def __post_init__(self) -> None:
        self._check_each_rule()
        object.__setattr__(self, "takes", tuple(sorted(self.takes)))
        for key in _LEARNING_SETTINGS:
            if key not in self.learning_rule.settings and getattr(self, key) != getattr(Rules, key):
                raise Refusal("rule_not_used", rule=key, learning=self.learning)
        if not self.has_cup(self.stones if self.first == "machine" else self.stones - 1):
            raise Refusal("no_cup_reached", needed=self.takes[1] + (self.first == "human"))

    def _check_each_rule(self) -> None:
        for key, (low, high) in RANGES.items():
            if type(getattr(self, key)) is not int or not low <= getattr(self, key) <= high:
                raise Refusal("rule_out_of_range", rule=key, low=low, high=high)
        for key, choices in CHOICES.items():
            if getattr(self, key) not in choices:
                raise Refusal("rule_not_a_choice", rule=key, choices=choices)
        takes = self.takes if isinstance(self.takes, list | tuple) else ()
        legal = all(type(take) is int and 1 <= take <= LARGEST_TAKE for take in takes)
        if not (legal and 1 in takes and len(takes) == len(set(takes)) >= 2):
            raise Refusal("bad_takes", high=LARGEST_TAKE)

    @property
    def learning_rule(self) -> LearningRule:
        return named(self.learning)

    @property
    def cups(self) -> range:
        """The positions that have a cup, rising. Below them every move is a forced 1."""
        return range(self.takes[1], self.stones + 1)

    def has_cup(self, stones: int) -> bool:
        return stones in self.cups

    def moves(self, stones: int) -> tuple[int, ...]:
        return tuple(take for take in self.takes if take <= stones)

    def forced_winner(self, stones: int, to_move: Side) -> Side:
        """Who wins from a position without a cup, the empty table included."""
        takes_last = to_move if stones % 2 else other(to_move)
        return takes_last if self.last_stone == "wins" else other(takes_last)

    def as_json(self) -> dict[str, Any]:
        keys = ("stones", "takes", "last_stone", "first", "learning", *self.learning_rule.settings)
        return {key: getattr(self, key) for key in keys} | {"takes": list(self.takes)}


PRESETS = {
    "classic": Rules(),
    "short": Rules(stones=7),
    "eight-cups": Rules(stones=8, last_stone="wins", first="human", learning="resign"),
    "beads": Rules(stones=8, takes=(1, 2), last_stone="wins", learning="beads"),
}


def rules_from_json(given: object) -> Rules:
    """The rules of `preset` (by default the classic one), changed by whichever other keys are given."""
    if not isinstance(given, Mapping):
        raise Refusal("rules_not_an_object")
    known = ("preset", *(field.name for field in fields(Rules)))
    for key in given:
        if key not in known:
            raise Refusal("unknown_rule", rule=str(key)[:40], choices=known)
    changes = dict(given)
    preset = changes.pop("preset", "classic")
    if preset not in tuple(PRESETS):
        raise Refusal("rule_not_a_choice", rule="preset", choices=tuple(PRESETS))
    return replace(PRESETS[preset], **changes)
