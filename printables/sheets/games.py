"""Rows as events. A row that cannot be played is a problem, which the trainer corrects, skips or accepts."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

from kit.course import check_size
from kit.cups import Change
from kit.events import Abandon, Draw, Event, Outcome, Recount
from kit.refusal import Refusal
from kit.rules import Side
from kit.table import Table, advance, despite_discard
from printables.refusals import explain
from printables.sheets import vocabulary
from printables.sheets.rows import Row
from printables.words import _

MOST_PROBLEMS = 1000
_RECOUNT = re.compile(r"cup (\d{1,2}):((?: \d{1,7}x\d)*)")


@dataclass(frozen=True)
class Decisions:
    """By a row's place."""

    skip: Collection[str] = ()
    accept: Collection[str] = ()  # as played, with the recounts that this takes
    corrected: Mapping[str, Row] = field(default_factory=dict)


def places(lists: Iterable[str]) -> set[str]:
    """From lists such as "4, 9"."""
    return {place.strip() for each in lists for place in each.split(",")}


@dataclass(frozen=True)
class Problem:
    row: Row
    refusal: Refusal

    @property
    def can_accept(self) -> bool:
        return self.refusal.code in ("drew_discarded_chip", "other_chip_discarded")

    def words(self) -> str:
        game = vocabulary.whole_number(self.row.game)
        row = self.row.place
        where = _("Row {row}", row=row) if game is None else _("Game {game} (row {row})", game=str(game), row=row)
        return _("{where}: {cause}", where=where, cause=explain(self.refusal))

    def as_json(self) -> dict[str, object]:
        row = int(self.row.place) if self.row.place.isdecimal() else self.row.place
        about = {"row": row, "game": vocabulary.whole_number(self.row.game), "table": self.row.table or None}
        return about | {"code": self.refusal.code, "message": self.words(), "can_accept": self.can_accept}


def play_rows(table: Table, rows: Iterable[Row], decisions: Decisions) -> tuple[list[Event], list[Problem]]:
    """The events that these rows add to a table. Later rows are checked as if each problem had been skipped."""
    kept = [_corrected(row, decisions) for row in rows if row.place not in decisions.skip]
    numbers = [vocabulary.whole_number(row.game) for row in kept]
    if None not in numbers and len(set(numbers)) == len(numbers):
        kept.sort(key=lambda row: vocabulary.whole_number(row.game) or 0)
    # Beside "H" or "Klasse", an "M" can only be the machine.
    m_is_clear = any(vocabulary.winner(row.winner) == "human" and row.winner[0] not in "mM" for row in kept)
    events: list[Event] = []
    problems: list[Problem] = []
    seen: set[int | None] = set()
    logged = table.games
    for row in kept:
        try:
            if (number := vocabulary.whole_number(row.game)) is not None and number in seen:
                raise Refusal("game_twice")
            if number and number <= logged:
                raise Refusal("game_already_logged")
            seen.add(number)
            if row.german and vocabulary.plain(row.winner).strip(".") == "m" and not m_is_clear:
                raise Refusal("winner_ambiguous")
            added = _events(table, row, accept=row.place in decisions.accept)
            table = reduce(advance, added, table)
            events += added
        except Refusal as refusal:
            problems.append(Problem(row, refusal.with_traceback(None)))
        check_size([table.version])
        if len(problems) == MOST_PROBLEMS:
            break
    return events, problems


def _corrected(row: Row, decisions: Decisions) -> Row:
    if (new := decisions.corrected.get(row.place)) is None:
        return row
    return replace(row, game=new.game, chips=new.chips, winner=new.winner, discarded=new.discarded)


def _events(table: Table, row: Row, *, accept: bool) -> list[Event]:
    draws = [Draw(cup, _chip(cup, text)) for cup, text in sorted(row.chips.items(), reverse=True)]
    events: list[Event] = [*_recounts(row.recount)]
    if not draws and not row.winner:
        return events
    winner = _winner(row.winner)
    if tuple(draws[: len(table.draws)]) == table.draws:
        draws = draws[len(table.draws) :]  # the phone had logged the start of this game
    else:
        events.insert(0, Abandon())
    table = reduce(advance, events, table)
    for draw in draws:
        steps = despite_discard(table, draw)
        if len(steps) > 1 and draw.cup in table.next_positions and not accept:
            raise Refusal("drew_discarded_chip", cup=draw.cup, chip=draw.chip)
        table, events = reduce(advance, steps, table), events + steps
    if winner is None:
        return events
    return [*events, Outcome(winner), *_other_discard(advance(table, Outcome(winner)), row.discarded, accept=accept)]


def _chip(cup: int, text: str) -> int:
    if (chip := vocabulary.whole_number(text)) is None:
        raise Refusal("chip_unreadable", cup=cup, text=text)
    return chip


def _winner(text: str) -> Side | None:
    match vocabulary.winner(text):
        case "machine":
            return "machine"
        case "human":
            return "human"
        case "unfinished":
            return None
    raise Refusal("winner_unreadable", text=text[:20]) if text else Refusal("winner_missing")


def _recounts(text: str) -> list[Recount]:
    """From "cup 7: 1x1 1x2 / cup 5: 2x3", where 2x3 is two of chip 3."""
    found = [_RECOUNT.fullmatch(" ".join(part.lower().split())) for part in text.split("/")] if text else []
    if None in found:
        raise Refusal("recount_unreadable")
    return [
        Recount(int(each[1]), {int(chip[-1]): int(chip[:-2]) for chip in each[2].split()}) for each in found if each
    ]


def _other_discard(table: Table, text: str, *, accept: bool) -> list[Recount]:
    """The recounts that follow if the sheet names another discard than the rule does."""
    numbers = [int(number) for number in re.findall(r"\d{1,3}", text)]
    if len(numbers) != 2 or not table.rules.learning_rule.only_discards or not table.last_game:
        return []
    cup, chip = numbers[::-1] if vocabulary.plain(text).startswith(("chip", "jeton")) else numbers
    game = table.last_game
    if game.changes == (Change(cup, chip, -1),):
        return []
    if not game.cups_before.get(cup, Counter[int]())[chip]:
        raise Refusal("discard_impossible", cup=cup, chip=chip)
    if not accept:
        raise Refusal("other_chip_discarded", cup=cup, chip=chip)
    kept = [Recount(change.cup, game.cups_before[change.cup]) for change in game.changes if change.cup != cup]
    return [*kept, Recount(cup, {**game.cups_before[cup], chip: game.cups_before[cup][chip] - 1})]
