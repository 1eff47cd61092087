"""The machine's memory (its policy): for each cup, a count per chip."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kit.rules import Rules

# Never changed in place, so that the states of a table can share them. Every legal chip has an entry, zeros too.
Cups = Mapping[int, Counter[int]]


@dataclass(frozen=True, slots=True)
class Change:
    """Chips that go into a cup (`change` above 0) or leave it for good (below 0)."""

    cup: int
    chip: int
    change: int
    refill: bool = False


def fresh_cups(rules: "Rules") -> Cups:
    count = rules.learning_rule.starting_count(rules)
    return {cup: Counter(dict.fromkeys(rules.moves(cup), count)) for cup in rules.cups}


def changed(cups: Cups, changes: Iterable[Change]) -> Cups:
    for change in changes:
        cups = {**cups, change.cup: cups[change.cup].copy()}
        cups[change.cup][change.chip] += change.change
    return cups


def differences(before: Cups, after: Cups) -> tuple[Change, ...]:
    """What the hands must do to turn one set of cups into another."""
    return tuple(
        Change(cup, chip, after[cup][chip] - count)
        for cup in sorted(before, reverse=True)
        for chip, count in before[cup].items()
        if after[cup][chip] != count
    )


def chips_in(cup: Counter[int]) -> list[int]:
    """The kinds of chip that can be drawn from a cup."""
    return [chip for chip, count in cup.items() if count]


def cups_as_json(cups: Cups) -> dict[str, dict[str, int]]:
    return {str(cup): {str(chip): count for chip, count in chips.items()} for cup, chips in cups.items()}
