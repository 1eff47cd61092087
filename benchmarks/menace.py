"""MENACE against Nim and against plain Python: the simulation, a tap, and the memory of a full log."""

import resource
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.imports import import_course
from benchmarks.taps import Client, p95, tap_for
from benchmarks.timing import comparison, in_turns, row
from kit import limits
from kit.course import CourseLog, TableLog, untimed
from kit.cups import fresh_cups
from kit.events import Event, HumanMove, event_as_json
from kit.graph import Node
from kit.play import next_event
from kit.rules import PRESETS, Rules
from kit.simulation.runs import simulate
from kit.simulation.setup import Setup
from kit.solver import RANDOM, best_moves
from kit.table import advance, fold, new_table
from printables.sheets.json_export import course_as_json
from tests.live import LiveServer

RULES, RUNS, GAMES = PRESETS["menace"], 5000, 400
TAPS, SHORT_LOG = 600, 400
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


def full_log(rules: Rules) -> list[Event]:
    """Simulated play against a careless class, with its moves where a phone would log them."""
    table, random, events = new_table(rules), Random(0), list[Event]()
    while len(events) < limits.EVENTS_PER_TABLE:
        moves = table.next_moves
        events.append(HumanMove(random.choice(moves)) if moves else next_event(table, RANDOM, random))
        table = advance(table, events[-1])
    return events


class Operator:
    """Goes on with the log of an imported table, on its phone page or through the API."""

    def __init__(self, server: LiveServer, rules: Rules, log: list[Event], start: int) -> None:
        course = CourseLog("Class", rules, (TableLog("Table", "real", untimed(log[:start])),))
        self._server, self._ahead = server, enumerate(log[start:], start)
        self._table = import_course(server, course_as_json(course))["tables"][0]
        self.phone = Client(server.port, f"/t/{self._table['code']}")
        self.phone.send()

    def tap(self) -> float:
        return self.phone.send(tap_for(self._table, *next(self._ahead)))

    def post(self) -> float:
        event, start = event_as_json(next(self._ahead)[1]), perf_counter()
        self._server.log_events(self._table, [event])
        return (perf_counter() - start) * 1000


def taps(logs: dict[Rules, list[Event]]) -> None:
    """One tap at a time, with the tables taking turns."""
    long_log = limits.EVENTS_PER_TABLE - 2 * TAPS
    cases = {"Nim": (Rules(), SHORT_LOG), "MENACE": (RULES, SHORT_LOG), "MENACE, long log": (RULES, long_log)}
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder) as server:
        operators = [Operator(server, rules, logs[rules], start) for rules, start in cases.values()]
        row("Way", "Table", "Median", "Against Nim", "p95", "Against Nim")
        for way, act in (("Phone", Operator.tap), ("API", Operator.post)):
            times = [list(each) for each in zip(*([act(each) for each in operators] for _ in range(TAPS)), strict=True)]
            for name, found in zip(cases, times, strict=True):
                cells = [(f"{of(found):.2f} ms", f"{of(found) / of(times[0]):.2f}×") for of in (median, p95)]
                row(way, name, *cells[0], *cells[1])


def memory(logs: dict[Rules, list[Event]]) -> None:
    row("Game", "Games in a full log", "Memory of its states", "For each event")
    for rules, log in logs.items():
        tracemalloc.start()
        table = fold(rules, log)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        row(rules.game, table.games, f"{held / 1e6:.1f} MB", f"{held / len(log):.0f} bytes")


def main() -> None:
    simulation()
    logs = {rules: full_log(rules) for rules in (Rules(), RULES)}
    taps(logs)
    memory(logs)


if __name__ == "__main__":
    main()
