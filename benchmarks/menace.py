"""MENACE against Nim and against plain Python: the simulation, a tap, and the memory of a full log."""

import resource
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.timing import comparison, in_turns, row
from kit.cups import fresh_cups
from kit.graph import Node
from kit.rules import PRESETS
from kit.simulation.runs import simulate
from kit.simulation.setup import Setup
from kit.solver import best_moves

RULES, RUNS, GAMES = PRESETS["menace"], 5000, 400
LOST, TIED, WON = -1, -2, -3


def _faced(left: Node) -> list[int]:
    """The cups or endings that perfect replies to a position lead to."""
    nodes = [left] if left.result else [left.after[move] for move in best_moves(RULES, left)]
    return [{"human": LOST, "tie": TIED, "machine": WON, None: node.number}[node.result] for node in nodes]


# By cup and kind of chip. There is no cup 0.
FACED = [[], *([_faced(left) for left in RULES.graph.machine[cup].after.values()] for cup in RULES.cups)]
FRESH = [[], *(list(chips.values()) for _, chips in sorted(fresh_cups(RULES).items()))]
CHANGE = {LOST: -RULES.penalty, TIED: RULES.tie_reward, WON: RULES.reward}


def plain_run(random: Callable[[], float]) -> int:
    """The defeats of one run."""
    cups, totals, defeats = [list(chips) for chips in FRESH], list(map(sum, FRESH)), 0
    for _ in range(GAMES):
        cup, drawn = 1, []
        while cup > 0:
            chips, kind = cups[cup], 0
            left = random() * totals[cup] - chips[0]
            while left >= 0:
                kind += 1
                left -= chips[kind]
            drawn.append((cup, kind))
            replies = FACED[cup][kind]
            cup = replies[int(random() * len(replies))]
        change = CHANGE[cup]
        defeats += cup == LOST
        for cup, kind in drawn:
            cups[cup][kind] += change
            totals[cup] += change
            if not totals[cup]:
                cups[cup], totals[cup] = list(FRESH[cup]), sum(FRESH[cup])
    return defeats


def plain_defeats(runs: int) -> float:
    random = Random(0).random
    return sum(plain_run(random) for _ in range(runs)) / runs


def our_defeats(runs: int) -> float:
    return simulate(Setup(RULES, runs=runs, games=GAMES)).defeats.mean


def simulation() -> None:
    theirs, ours = in_turns(partial(plain_defeats, RUNS), partial(our_defeats, RUNS))
    row("Plain Python", "Ours", "Ratio", "By round", "Mean defeats (plain, ours)")
    row(*comparison(theirs, ours), f"{theirs.result:.1f}, {ours.result:.1f}")
    print(f"Peak memory of this process: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB (Linux)")
