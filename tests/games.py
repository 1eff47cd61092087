"""Games as one-line test data, and simulated play."""

from pathlib import Path
from random import Random

from kit.course import CourseLog, TableLog, untimed
from kit.events import Abandon, Draw, HumanMove, Outcome, Undo, event_as_json
from kit.play import play_game, play_until_trained
from kit.rules import PRESETS, Rules
from kit.table import fold, new_table, states

FIXTURES = Path(__file__).parent / "fixtures"
CLASSIC = Rules()
NIM_PRESETS = {name: rules for name, rules in PRESETS.items() if rules.game == "nim"}
TRAINED = {2: [1], 3: [2], 4: [3], 6: [1], 7: [2], 8: [3], 9: [1, 2, 3], 10: [1]}  # and any one chip in cup 5
# Three defeats that leave cup 5 with one chip, and then move the blame back to cup 7.
BLAME_MOVES = "10:2 5:1 lost 10:2 5:2 lost 10:1 7:1 5:3 lost"
_WORDS = {
    "won": Outcome("machine"),
    "lost": Outcome("human"),
    "tie": Outcome("tie"),
    "undo": Undo(),
    "abandon": Abandon(),
}


def events(text):
    """From "10:2 5:1 lost", where 10:2 is chip 2 from cup 10. A word like b1-b2 is the human's move."""
    return [
        _WORDS.get(word) or (Draw(*map(int, word.split(":"))) if ":" in word else HumanMove(word))
        for word in text.split()
    ]


def as_json(played):
    return [event_as_json(event) for event in (events(played) if isinstance(played, str) else played)]


def table_after(text, rules=CLASSIC):
    return fold(rules, events(text))


def run(rules=CLASSIC, opponent=0.0, seed=1, games=None):
    """So many simulated games, or as many as training takes."""
    table, random = new_table(rules), Random(seed)
    if games is None:
        return play_until_trained(table, opponent, random, 5000)
    for _ in range(games):
        table = play_game(table, opponent, random)
    return table


def events_of(table):
    return [state.latest for state in states(table)]


def course_of(*tables, kinds=None, name="Morning class"):
    kinds = kinds or ["real"] * len(tables)
    logs = [
        TableLog(f"Table {at + 1}", kinds[at], untimed(events_of(table)), f"t{at}") for at, table in enumerate(tables)
    ]
    return CourseLog(name, tables[0].rules, tuple(logs))
