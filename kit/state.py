"""A table's state as JSON, the same in the API and on the command line."""

from typing import Any

from kit.course import Kind
from kit.cups import cups_as_json, differences
from kit.strength import discards_left, trained, unbeatable, win_chance
from kit.table import Game, Table


def state_as_json(table: Table, id: str | None, name: str, kind: Kind) -> dict[str, Any]:
    rules, cups = table.rules, table.cups
    return {
        "id": id,
        "name": name,
        "kind": kind,
        "version": table.version,
        "stones": table.stones if rules.game == "nim" else None,
        "draws": [{"cup": draw.cup, "chip": draw.chip} for draw in table.draws],
        "next": {"cups": table.next_cups, "winners": table.next_winners},
        "cups": cups_as_json(cups),
        "games": table.games,
        "defeats": table.defeats,
        "unbeatable": unbeatable(rules, cups),
        "trained": trained(rules, cups),
        "discards_left": discards_left(rules, cups),
        "win_chance": win_chance(rules, cups),
        "last_game": table.last_game and _game_as_json(table.last_game),
    }


def _game_as_json(game: Game) -> dict[str, Any]:
    net = differences(game.cups_before, game.cups)
    return {"winner": game.winner, "changes": [{"cup": c.cup, "chip": c.chip, "change": c.change} for c in net]}
