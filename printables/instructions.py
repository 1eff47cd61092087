"""What the hands must do after an event, in words and as the data for a picture."""

from dataclasses import dataclass

from kit.cups import Change, differences
from kit.events import Abandon, Draw, Event, Outcome, Recount
from kit.rules import Rules, Side
from kit.table import Game, Table
from printables.words import _, and_list, ngettext


@dataclass(frozen=True)
class Instruction:
    tone: str  # "won", "lost" or "plain"
    title: str
    action: str = ""
    reason: str = ""
    chips: tuple[Change, ...] = ()  # the game's draws in order, each with what becomes of it (0 goes back)


def outcome_title(winner: Side) -> str:
    return _("Machine won") if winner == "machine" else _("Machine lost")


def event_name(event: Event) -> str:
    match event:
        case Draw(cup, chip):
            return _("chip {chip} from cup {cup}", chip=chip, cup=cup)
        case Outcome(winner):
            return _("the machine's win") if winner == "machine" else _("the machine's defeat")
        case Recount(cup):
            return _("the recount of cup {cup}", cup=cup)
    return _("abandoning the game")  # an undo is never the latest event in force


def instruction(table: Table, *, hands: bool = True) -> Instruction | None:
    """For the latest event. Without `hands`, as at a practice table, it tells instead of asking."""
    if table.undone and table.undone.latest:
        return Instruction(
            "plain",
            _("Undone: {event}", event=event_name(table.undone.latest)),
            _put_back(table, table.undone) if hands else "",
        )
    match table.latest:
        case Outcome() if table.last_game:
            return verdict(table.rules, table.last_game, hands=hands)
        case Abandon():
            return Instruction("plain", _("Game abandoned"), _("Put every chip back, and lay the stones out again."))
        case Recount(cup):
            return Instruction("plain", _("Cup {cup} is recounted", cup=cup))
    return None


def verdict(rules: Rules, game: Game, *, hands: bool = True) -> Instruction:
    own = {(change.cup, change.chip): change.change for change in game.changes if not change.refill}
    chips = tuple(Change(draw.cup, draw.chip, own.get((draw.cup, draw.chip), 0)) for draw in game.draws)
    reason = _reason(rules, game)
    if not game.changes:
        action = _("Put every chip back.") if game.draws and hands else _("The cups stay as they are.")
    elif not hands:
        action = " ".join(map(_told, _one_refill_each(game.changes)))
    elif rules.learning_rule.only_discards:
        action = _("Discard chip {chip} from cup {cup}.", chip=game.changes[0].chip, cup=game.changes[0].cup)
        action += " " + _("Put the other chips back.") if game.draws[1:] else ""
    else:
        action = " ".join([_("Put every chip back."), *map(_asked, _one_refill_each(game.changes))])
    return Instruction("won" if game.winner == "machine" else "lost", outcome_title(game.winner), action, reason, chips)


def _reason(rules: Rules, game: Game) -> str:
    if rules.learning != "blame" or game.winner == "machine" or not game.draws:
        return ""
    if not game.changes:
        return _("No cup had another chip, so the machine had no choice, and nothing is discarded.")
    passed = [draw.cup for draw in reversed(game.draws) if draw.cup < game.changes[0].cup]
    if not passed:
        return ""
    return ngettext(
        "Cup {cups} had no other chip, so the blame moves back.",
        "Cups {cups} had no other chip, so the blame moves back.",
        len(passed),
        cups=and_list(passed),
    )


def _one_refill_each(changes: tuple[Change, ...]) -> list[Change]:
    return [change for change in changes if not change.refill or change.chip == 1]


def _asked(change: Change) -> str:
    values = {"count": abs(change.change), "chip": change.chip, "cup": change.cup}
    if change.refill:
        return _("Cup {cup} is empty now: refill it as at the start.", **values)
    if change.change > 0:
        return _("Add {count} × chip {chip} to cup {cup}.", **values)
    return _("Take {count} × chip {chip} out of cup {cup}.", **values)


def _told(change: Change) -> str:
    values = {"count": abs(change.change), "chip": change.chip, "cup": change.cup}
    if change.refill:
        return _("Cup {cup} is refilled.", **values)
    if change.change > 0:
        return _("Cup {cup} gains {count} × chip {chip}.", **values)
    return (
        _("Cup {cup} loses chip {chip}.", **values)
        if change.change == -1
        else _("Cup {cup} loses {count} × chip {chip}.", **values)
    )


def _put_back(table: Table, undone: Table) -> str:
    if isinstance(undone.latest, Draw):
        draw = undone.latest
        return _(
            "Put chip {chip} back into cup {cup}, or tap the chip that was really drawn.", chip=draw.chip, cup=draw.cup
        )
    if isinstance(undone.latest, Recount):
        return _("The cup counts as it did before.")
    steps = [
        _("Take chip {chip} back from the discards: it belongs to cup {cup}.", chip=change.chip, cup=change.cup)
        if table.rules.learning_rule.only_discards
        else _asked(change)
        for change in differences(undone.cups, table.cups)
    ]
    return " ".join([*steps, _("Lay the drawn chips in front of their cups again.")] if table.draws else steps)
