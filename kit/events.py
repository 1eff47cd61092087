"""The things that can happen at a table, and their JSON."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from kit.refusal import Refusal
from kit.sides import WINNERS, Winner

_LONGEST_MOVE = 20


@dataclass(frozen=True, slots=True)
class Draw:
    """The machine drew a chip. The cup's number implies the human's move before it."""

    cup: int
    chip: int


@dataclass(frozen=True, slots=True)
class HumanMove:
    """The human's move on a real board, such as "b1-b2". Logging it is optional, and tells which way the board lies."""

    move: str


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Winner


@dataclass(frozen=True, slots=True)
class Abandon:
    """The game is void: chips go back, and nothing is counted."""


@dataclass(frozen=True, slots=True)
class Undo:
    """Takes back the latest event still in force."""


@dataclass(frozen=True, slots=True)
class Recount:
    """What the real cup holds, as a count per chip, including a chip that lies in front of it."""

    cup: int
    chips: Mapping[int, int]


Event = Draw | HumanMove | Outcome | Abandon | Undo | Recount


def event_as_json(event: Event) -> dict[str, Any]:
    match event:
        case Draw(cup, chip):
            return {"type": "draw", "cup": cup, "chip": chip}
        case HumanMove(move):
            return {"type": "move", "move": move}
        case Outcome(winner):
            return {"type": "outcome", "winner": winner}
        case Recount(cup, chips):
            return {"type": "recount", "cup": cup, "chips": {str(chip): chips[chip] for chip in sorted(chips)}}
        case Abandon():
            return {"type": "abandon"}
        case Undo():
            return {"type": "undo"}


def event_from_json(given: object) -> Event:
    match given:
        case {"type": "draw", "cup": cup, "chip": chip, **rest} if not rest and _are_counts(cup, chip):
            return Draw(cup, chip)
        case {"type": "move", "move": str(move), **rest} if not rest and len(move) <= _LONGEST_MOVE:
            return HumanMove(move)
        case {"type": "outcome", "winner": winner, **rest} if not rest and winner in WINNERS:
            return Outcome(winner)
        case {"type": "recount", "cup": cup, "chips": {**chips}, **rest} if (
            not rest and _are_counts(cup, *chips.values()) and all(chip in tuple("123456789") for chip in chips)
        ):
            return Recount(cup, {int(str(chip)): cast(int, count) for chip, count in chips.items()})
        case {"type": "abandon", **rest} if not rest:
            return Abandon()
        case {"type": "undo", **rest} if not rest:
            return Undo()
    raise Refusal("bad_event")


def _are_counts(*values: object) -> bool:
    return all(type(value) is int and 0 <= value < 10**9 for value in values)
