"""How many cups a game's mirror images save."""

from functools import lru_cache
from typing import Any

from kit.graph import Graph


@lru_cache(maxsize=8)
def positions_by_cup(graph: Graph) -> dict[int, list[Any]]:
    """By cup: every position that a game can reach and that this cup serves, whichever way round it lies."""
    game, found = graph.game, [graph.game.start]
    seen, served = set(found), dict[int, list[Any]]()
    for position in found:
        if (node := graph.node_of(position)).has_cup:
            served.setdefault(node.number, []).append(position)
        for reached in () if game.winner(position) else game.moves(position).values():
            if reached not in seen:
                seen.add(reached)
                found.append(reached)
    return served
