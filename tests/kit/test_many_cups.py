"""What keeps 304 cups quick and small changes no answer."""

import pickle
import tracemalloc
from collections import Counter

import numpy as np
import pytest

from kit.cups import fresh_cups, replaced
from kit.events import Recount
from kit.rules import PRESETS, Rules
from kit.simulation.cups import counts_of
from kit.simulation.runs import learners
from kit.simulation.setup import Setup
from kit.simulation.strength import are_unbeatable
from kit.solver import safe_chips
from kit.state import state_as_json
from kit.strength import unbeatable
from kit.table import advance, fold, new_table, states
from tests.games import run

MENACE = PRESETS["menace"]


def test_a_change_to_many_cups_leaves_the_earlier_ones_alone_and_keeps_their_order():
    fresh = fresh_cups(MENACE)
    first = replaced(fresh, {1: Counter({1: 9}), 304: Counter({1: 8})})
    second = replaced(first, {2: Counter({1: 7})})
    assert list(first.items()) == list((fresh | {1: Counter({1: 9}), 304: Counter({1: 8})}).items())
    assert (second, pickle.loads(pickle.dumps(second))) == ({**first, 2: Counter({1: 7})},) * 2
    assert (305 in second, len(second), first != second) == (False, 304, True)


def test_a_log_holds_no_copy_of_all_cups_for_each_event():
    """A copy of the 304 alone would take 9 kB."""
    events = [Recount(1 + number % 304, {1: number}) for number in range(1, 2001)]
    tracemalloc.start()
    table = fold(MENACE, events)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held / table.version < 2000


@pytest.mark.parametrize("rules", [Rules(), PRESETS["hexapawn"], Rules(game="noughts")])
def test_the_search_for_a_defeat_agrees_with_the_sweep(rules):
    played = [state.cups for state in states(run(rules, games=150))][::25]
    safe = {
        cup: Counter({chip: int(chip in safe_chips(rules, cup)) for chip in rules.moves(cup)}) for cup in rules.cups
    }
    every = [*played, safe, *(safe | {cup: fresh_cups(rules)[cup]} for cup in rules.cups[:20])]
    swept = are_unbeatable(rules, np.stack([counts_of(rules, cups) for cups in every], axis=2)).tolist()
    assert [unbeatable(rules, cups) for cups in every] == swept
    assert set(swept) == {True, False}


def test_changing_a_states_json_does_not_change_the_next():
    table = new_table(MENACE)
    state_as_json(table, None, "Table", "real")["cups"]["1"]["1"] = 99
    assert state_as_json(table, None, "Table", "real")["cups"]["1"]["1"] == 4
    assert state_as_json(advance(table, Recount(1, {1: 5})), None, "Table", "real")["cups"]["1"]["1"] == 5


@pytest.mark.parametrize("chips", [32_700, 100_000])
def test_simulated_cups_grow_past_sixteen_bits(chips):
    rules = Rules(3, (1, 2), learning="beads", reward=10)
    start = advance(new_table(rules), Recount(3, {2: chips})).cups
    playing = learners(Setup(rules), 2, start=start)
    assert all(playing.play().all() for _ in range(20))
    assert playing.cups(0)[3][2] == chips + 200
