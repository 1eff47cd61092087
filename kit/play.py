"""Games played by the computer, one at a time, through the very rules that the mirror uses."""

from random import Random

from kit.events import Draw, Event, Outcome
from kit.refusal import Refusal
from kit.solver import PERFECT, move_odds
from kit.strength import trained
from kit.table import Table, advance


def machine_turn(table: Table, stones: int, random: Random) -> Draw | Outcome:
    """What follows when the machine faces these stones: a blind draw, or the end of the game."""
    if not table.rules.has_cup(stones):
        return Outcome(table.rules.forced_winner(stones, "machine"))
    cup = table.cups[stones]
    if not cup.total():
        return Outcome("human")
    return Draw(stones, random.choices(list(cup), list(cup.values()))[0])


def next_event(table: Table, opponent: float, random: Random) -> Event:
    """The opponent replies, if it is to move, and then the machine takes its turn."""
    if table.stones == 0:
        return Outcome(table.next_winners[0])
    if not table.draws and table.rules.first == "machine":
        return machine_turn(table, table.stones, random)
    takes, chances = zip(*move_odds(table.rules, table.stones, opponent), strict=True)
    return machine_turn(table, table.stones - random.choices(takes, chances)[0], random)


def play_game(table: Table, opponent: float, random: Random) -> Table:
    """Play a new game, or the one in progress, to its end."""
    games = table.games
    while table.games == games:
        table = advance(table, next_event(table, opponent, random))
    return table


def play_until_trained(table: Table, opponent: float, random: Random, most_games: int) -> Table:
    for _ in range(most_games):
        if trained(table.rules, table.cups):
            break
        table = play_game(table, opponent, random)
    return table


def practice_turn(table: Table, take: int, random: Random) -> list[Event]:
    """A person takes some stones, or 0 when it is not their move, and the computer draws for the machine."""
    if take not in practice_moves(table):
        raise Refusal("illegal_take", takes=practice_moves(table))
    event = machine_turn(table, table.stones - take, random) if take else next_event(table, PERFECT, random)
    drawn = advance(table, event)
    return [event, next_event(drawn, PERFECT, random)] if drawn.draws and drawn.stones == 0 else [event]


def practice_moves(table: Table) -> tuple[int, ...]:
    machine_starts = not table.draws and table.rules.first == "machine"
    return (0,) if machine_starts or table.stones == 0 else table.rules.moves(table.stones)
