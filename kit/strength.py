"""How good a set of cups is. Every answer comes from a search over all lines of play."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from kit.cups import Cups, chips_in
from kit.rules import Rules
from kit.solver import PERFECT, machine_can_win, move_odds, winning_moves


def win_chance(rules: Rules, cups: Cups, opponent: float = PERFECT) -> float:
    """The exact chance that the machine wins a new game."""
    facing: list[float] = []  # by stones: the machine's chance when it is to move
    leaving: list[float] = []  # and when the human is
    for stones in range(rules.stones + 1):
        if rules.has_cup(stones):
            cup = cups[stones]
            facing.append(sum(count * leaving[stones - chip] for chip, count in cup.items()) / (cup.total() or 1))
            leaving.append(sum(chance * facing[stones - take] for take, chance in move_odds(rules, stones, opponent)))
        else:
            facing.append(float(rules.forced_winner(stones, "machine") == "machine"))
            leaving.append(float(rules.forced_winner(stones, "human") == "machine"))
    return min(1.0, facing[-1] if rules.first == "machine" else leaving[-1])


def unbeatable(rules: Rules, cups: Cups) -> bool:
    """Whether the machine wins whatever it draws and whatever the human plays."""
    facing, leaving = _sure_wins(rules, cups, all)
    return facing[-1] if rules.first == "machine" else leaving[-1]


def trained(rules: Rules, cups: Cups) -> bool:
    """Whether the lesson's goal is reached: unbeatable, or strong enough under a rule that rarely gets there."""
    enough = rules.learning_rule.trained_at
    return unbeatable(rules, cups) if enough is None else win_chance(rules, cups) >= enough - 1e-12


def reachable_cups(rules: Rules, cups: Cups) -> list[int]:
    """The cups that some line of play leads to, falling."""
    start = [rules.stones] if rules.first == "machine" else [rules.stones - take for take in rules.moves(rules.stones)]
    reached = set(start)
    for cup in reversed(rules.cups):
        if cup in reached:
            reached |= {cup - chip - take for chip in chips_in(cups[cup]) for take in rules.moves(cup - chip)}
    return [cup for cup in reversed(rules.cups) if cup in reached]


def wrong_chips(rules: Rules, cups: Cups) -> list[tuple[int, int]]:
    """Each cup that can be reached, with each chip in it that cannot force a win with the cups as they are."""
    _, leaving = _sure_wins(rules, cups, any)
    return [
        (cup, chip) for cup in reachable_cups(rules, cups) for chip in chips_in(cups[cup]) if not leaving[cup - chip]
    ]


def discards_left(rules: Rules, cups: Cups) -> int | None:
    """At most how many chips can still be discarded, or None under a rule whose discards never run out."""
    if not rules.learning_rule.only_discards:
        return None
    wrong: Counter[int] = Counter()
    for cup, chip in wrong_chips(rules, cups):
        wrong[cup] += cups[cup][chip]
    keep_one = [cup for cup in wrong if wrong[cup] == cups[cup].total() and not rules.learning_rule.cups_may_empty]
    return wrong.total() - len(keep_one)


def can_be_trained(rules: Rules, cups: Cups) -> bool:
    """Whether further games can make these cups unbeatable, or strong enough."""
    if not rules.learning_rule.only_discards:
        return machine_can_win(rules)
    facing, leaving = _sure_wins(rules, cups, any)
    return facing[-1] if rules.first == "machine" else leaving[-1]


def spoiled_cups(rules: Rules, cups: Cups) -> list[int]:
    """The cups of won positions that hold no winning chip any more."""
    best = {cup: winning_moves(rules, cup) for cup in reversed(rules.cups)}
    return [cup for cup, moves in best.items() if moves and not any(cups[cup][chip] for chip in moves)]


def _sure_wins(rules: Rules, cups: Cups, chips: Callable[[Iterable[bool]], bool]) -> tuple[list[bool], list[bool]]:
    """By stones, whether the machine beats every reply when it is to move, and when the human is.

    With `chips=all` it must win whatever it draws; with `chips=any` it may pick its chips.
    """
    facing: list[bool] = []
    leaving: list[bool] = []
    for stones in range(rules.stones + 1):
        if rules.has_cup(stones):
            held = chips_in(cups[stones])
            facing.append(bool(held) and chips(leaving[stones - chip] for chip in held))
            leaving.append(all(facing[stones - take] for take in rules.moves(stones)))
        else:
            facing.append(rules.forced_winner(stones, "machine") == "machine")
            leaving.append(rules.forced_winner(stones, "human") == "machine")
    return facing, leaving


@dataclass(frozen=True)
class Step:
    """One turn in a line of play: the side takes from `stones`. The machine's step at an empty cup takes 0."""

    side: str
    stones: int
    take: int


def beating_line(rules: Rules, cups: Cups) -> tuple[Step, ...] | None:
    """The likeliest line of play that beats the machine, up to the forced moves, or None if there is none."""
    Line = tuple[float, tuple[Step, ...]]
    facing: list[Line] = []
    leaving: list[Line] = []

    def best(side: str, stones: int, odds: dict[int, float], then: list[Line]) -> Line:
        take = max(odds, key=lambda take: odds[take] * then[stones - take][0])
        chance, steps = then[stones - take]
        return odds[take] * chance, (Step(side, stones, take), *steps)

    for stones in range(rules.stones + 1):
        if rules.has_cup(stones):
            odds = {chip: cups[stones][chip] / cups[stones].total() for chip in chips_in(cups[stones])}
            facing.append(best("machine", stones, odds, leaving) if odds else (1.0, (Step("machine", stones, 0),)))
            leaving.append(best("human", stones, dict.fromkeys(rules.moves(stones), 1.0), facing))
        else:
            facing.append((float(rules.forced_winner(stones, "machine") == "human"), ()))
            leaving.append((float(rules.forced_winner(stones, "human") == "human"), ()))
    chance, steps = facing[-1] if rules.first == "machine" else leaving[-1]
    return steps if chance else None
