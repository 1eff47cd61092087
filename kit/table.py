"""The mirror of one table: its state is a pure fold over its events."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import reduce

from kit import limits
from kit.cups import Change, Cups, changed, fresh_cups
from kit.events import Abandon, Draw, Event, Outcome, Recount, Undo
from kit.refusal import Refusal
from kit.rules import SIDES, Rules, Side


@dataclass(frozen=True, slots=True)
class Game:
    """A finished game. `cups` are as it left them, and `cups_before` as they were just before its outcome."""

    number: int
    draws: tuple[Draw, ...]
    winner: Side
    changes: tuple[Change, ...]
    cups_before: Cups
    cups: Cups


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    cups: Cups
    draws: tuple[Draw, ...] = ()
    games: int = 0
    defeats: int = 0
    last_game: Game | None = None
    version: int = 0
    # The latest event still in force, and the state before it: all that undo needs. The chain is as long as the log,
    # so send a worker process the events, never a table.
    latest: Event | None = None
    before: Table | None = field(default=None, compare=False, repr=False)
    # Right after an undo, the state that was taken back: it tells the hands what to put back.
    undone: Table | None = field(default=None, compare=False, repr=False)

    @property
    def stones(self) -> int:
        """What the machine's last draw left, or the full pile."""
        return self.draws[-1].cup - self.draws[-1].chip if self.draws else self.rules.stones

    @property
    def next_positions(self) -> list[int]:
        """The stones that the machine may face next, falling. Empty if it took the last one itself."""
        if not self.draws and self.rules.first == "machine":
            return [self.stones]
        return [self.stones - take for take in self.rules.moves(self.stones)]

    @property
    def next_cups(self) -> list[int]:
        return [cup for cup in self.next_positions if self.rules.has_cup(cup) and self.cups[cup].total()]

    @property
    def next_winners(self) -> list[Side]:
        """Who can have won without a further draw. At an empty cup the machine resigns."""
        if self.stones == 0:
            return [self.rules.forced_winner(0, "human")]
        ends = [stones for stones in self.next_positions if stones not in self.next_cups]
        winners = {"human" if self.rules.has_cup(end) else self.rules.forced_winner(end, "machine") for end in ends}
        return [side for side in SIDES if side in winners]


def new_table(rules: Rules) -> Table:
    return Table(rules, fresh_cups(rules))


def fold(rules: Rules, events: Iterable[Event]) -> Table:
    return reduce(advance, events, new_table(rules))


def advance(table: Table, event: Event) -> Table:
    """The table after one more event, or a refusal if the rules make that event impossible."""
    if isinstance(event, Undo):
        if table.before is None:
            raise Refusal("nothing_to_undo")
        return replace(table.before, version=table.version + 1, undone=table)
    cups, draws, games, defeats, last_game = table.cups, table.draws, table.games, table.defeats, table.last_game
    match event:
        case Draw():
            _check_draw(table, event)
            draws = (*draws, event)
        case Outcome(winner):
            last_game = _finish(table, winner)
            cups, draws, games, defeats = last_game.cups, (), games + 1, defeats + (winner == "human")
        case Abandon():
            if not draws:
                raise Refusal("nothing_to_abandon")
            draws = ()
        case Recount():
            cups = {**cups, event.cup: _recounted(table, event)}
    return Table(table.rules, cups, draws, games, defeats, last_game, table.version + 1, event, table)


def states(table: Table) -> list[Table]:
    """The state after each event still in force, oldest first. Each has that event as its `latest`."""
    found = []
    while table.before is not None:
        found.append(table)
        table = table.before
    return found[::-1]


def games_played(table: Table) -> list[Game]:
    return list(latest_games(table))[::-1]


def latest_games(table: Table) -> Iterator[Game]:
    """The finished games, newest first."""
    while table.before is not None:
        if isinstance(table.latest, Outcome) and table.last_game:
            yield table.last_game
        table = table.before


def check_cup_can_come(table: Table, cup: int) -> None:
    """Refuse a cup that the machine cannot face next, naming what is missing from the log."""
    _check_cup_exists(table.rules, cup)
    if cup in table.next_positions:
        return
    if table.draws and cup >= table.stones:
        raise Refusal("outcome_missing" if table.next_winners else "game_unfinished", cup=cup, count=table.stones)
    if not table.next_cups or cup > max(table.next_cups):
        raise Refusal("cup_out_of_reach", cup=cup, count=table.stones)
    raise Refusal("draw_missing", cup=cup, count=table.stones, cups=table.next_cups)


def despite_discard(table: Table, draw: Draw) -> list[Event]:
    """The draw, after a recount that puts its chip back if the log has it as gone."""
    if draw.cup in table.cups and table.cups[draw.cup].get(draw.chip) == 0:
        return [Recount(draw.cup, {**table.cups[draw.cup], draw.chip: 1}), draw]
    return [draw]


def _check_cup_exists(rules: Rules, cup: int) -> None:
    if not rules.has_cup(cup):
        raise Refusal("no_such_cup", cup=cup, low=rules.cups[0], high=rules.cups[-1])


def _check_chip_is_legal(rules: Rules, cup: int, chip: int) -> None:
    if chip not in rules.moves(cup):
        raise Refusal("illegal_chip", cup=cup, chip=chip, chips=rules.moves(cup))


def _check_draw(table: Table, draw: Draw) -> None:
    check_cup_can_come(table, draw.cup)
    _check_chip_is_legal(table.rules, draw.cup, draw.chip)
    if not table.cups[draw.cup][draw.chip]:
        raise Refusal("chip_gone", cup=draw.cup, chip=draw.chip)


def _finish(table: Table, winner: Side) -> Game:
    if not table.next_winners:
        raise Refusal("game_not_over", count=table.stones, cups=table.next_cups)
    if winner not in table.next_winners:
        raise Refusal("machine_cannot_have_won" if winner == "machine" else "human_cannot_have_won", count=table.stones)
    changes = table.rules.learning_rule.learn(table.rules, table.cups, table.draws, winner)
    return Game(table.games + 1, table.draws, winner, changes, table.cups, changed(table.cups, changes))


def _recounted(table: Table, recount: Recount) -> Counter[int]:
    _check_cup_exists(table.rules, recount.cup)
    for chip, count in recount.chips.items():
        _check_chip_is_legal(table.rules, recount.cup, chip)
        if not 0 <= count <= limits.CHIPS_OF_A_KIND:
            raise Refusal("bad_chip_count", limit=limits.CHIPS_OF_A_KIND)
    chips = Counter({chip: recount.chips.get(chip, 0) for chip in table.rules.moves(recount.cup)})
    if not chips.total() and not table.rules.learning_rule.cups_may_empty:
        raise Refusal("cup_cannot_be_empty", cup=recount.cup)
    for draw in table.draws:
        if draw.cup == recount.cup and not chips[draw.chip]:
            raise Refusal("drawn_chip_not_counted", cup=draw.cup, chip=draw.chip)
    return chips
