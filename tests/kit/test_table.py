from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from kit.cups import Change, chips_in, fresh_cups
from kit.events import Abandon, Draw, Outcome, Recount, Undo, event_as_json, event_from_json
from kit.learning import NAMES
from kit.play import machine_turn, next_event, practice_moves, practice_turn
from kit.refusal import Refusal
from kit.rules import PRESETS, Rules
from kit.solver import winning_moves
from kit.state import state_as_json
from kit.strength import beating_line, discards_left, spoiled_cups, unbeatable, win_chance
from kit.table import advance, new_table
from printables.instructions import instruction
from printables.refusals import explain
from tests.games import BLAME_MOVES, CLASSIC, TRAINED, run, table_after


@st.composite
def any_rules(draw, learning=NAMES):
    takes = (1, *draw(st.sets(st.integers(2, 6), min_size=1, max_size=3)))
    stones = draw(st.integers(3, 16))
    assume(stones > sorted(takes)[1])
    choices = (("loses", "wins"), ("machine", "human"), learning)
    return Rules(stones, takes, *(draw(st.sampled_from(each)) for each in choices))


@pytest.mark.parametrize("opponent", [0, 0.5, 1])
def test_the_cups_lose_exactly_fifteen_games(opponent):
    table = run(opponent=opponent)
    assert table.defeats == 15
    assert {cup: chips_in(chips) for cup, chips in table.cups.items() if cup != 5} == TRAINED
    assert table.cups[5].total() == 1
    assert (unbeatable(CLASSIC, table.cups), discards_left(CLASSIC, table.cups)) == (True, 0)


@pytest.mark.parametrize("seed", range(5))
def test_the_eight_cups_lose_exactly_twelve(seed):
    assert run(PRESETS["eight-cups"], seed=seed).defeats == 12


def test_fresh_cups_have_the_known_chances():
    assert win_chance(CLASSIC, fresh_cups(CLASSIC)) == pytest.approx(7 / 162)
    assert round(win_chance(CLASSIC, fresh_cups(CLASSIC), 1), 6) == 0.492684


def test_an_opponent_with_fixed_habits_inflicts_eight_defeats_and_leaves_it_beatable():
    table, random = new_table(CLASSIC), Random(0)
    while table.games < 300:
        left = table.stones
        if table.draws and left:
            left -= (*winning_moves(CLASSIC, left), 1)[0]
        table = advance(table, machine_turn(table, left, random) if table.stones else Outcome("human"))
    assert (table.defeats, unbeatable(CLASSIC, table.cups)) == (8, False)
    assert beating_line(CLASSIC, table.cups)


def test_blame_moves_back_past_a_cup_with_one_chip():
    assert table_after(BLAME_MOVES).last_game.changes == (Change(7, 1, -1),)


def test_the_state_is_as_the_api_promises():
    state = state_as_json(table_after("10:2 5:2 lost 10:1"), "id", "Table 1", "real")
    assert (state["version"], state["stones"], state["discards_left"]) == (4, 9, 14)
    assert state["next"] == {"cups": [8, 7, 6], "winners": [], "moves": []}
    assert state["cups"]["5"] == {"1": 1, "2": 0, "3": 1}
    assert state["last_game"] == {"winner": "human", "changes": [{"cup": 5, "chip": 2, "change": -1}]}


def test_beads_reward_punish_and_refill():
    rules = replace(PRESETS["beads"], beads=1)
    assert table_after("8:2 4:1 2:2 won", rules).cups[8] == Counter({1: 1, 2: 4})
    assert table_after("8:2 4:2 lost 8:1 5:1 2:1 lost", rules).cups[8] == Counter({1: 1, 2: 1})


def test_at_an_empty_cup_the_machine_resigns():
    table = advance(table_after("7:1", PRESETS["eight-cups"]), Recount(4, {}))
    assert (table.next_cups, table.next_winners) == ([5, 3], ["human"])
    assert advance(table, Outcome("human")).last_game.changes == (Change(7, 1, -1),)


def test_a_recount_can_spoil_a_cup():
    assert spoiled_cups(CLASSIC, advance(new_table(CLASSIC), Recount(7, {1: 1, 3: 1})).cups) == [7]


@pytest.mark.parametrize(
    ("before", "event", "code"),
    [
        ("10:1", Draw(3, 1), "draw_missing"),
        ("10:2 5:2", Draw(10, 1), "outcome_missing"),
        ("10:1", Draw(10, 1), "game_unfinished"),
        ("10:2 5:2 lost 10:2", Draw(5, 2), "chip_gone"),
        ("", Draw(10, 4), "illegal_chip"),
        ("", Draw(11, 1), "no_such_cup"),
        ("10:1", Outcome("human"), "game_not_over"),
        ("10:2 5:1", Outcome("machine"), "machine_cannot_have_won"),
        ("10:2 5:3", Outcome("Machine"), "bad_event"),
        ("", "undo", "bad_event"),
        ("", Undo(), "nothing_to_undo"),
        ("", Abandon(), "nothing_to_abandon"),
        ("", Recount(7, {}), "cup_cannot_be_empty"),
        ("10:1", Recount(10, {2: 1}), "drawn_chip_not_counted"),
    ],
)
def test_impossible_events_are_refused_with_their_cause(before, event, code):
    with pytest.raises(Refusal, match=code):
        advance(table_after(before), event)


@given(any_rules(("blame",)), st.floats(0, 1), st.integers(0, 999))
def test_blame_never_discards_a_winning_chip_or_empties_a_cup(rules, opponent, seed):
    table = run(rules, opponent, seed, games=40)
    assert all(chips.total() for chips in table.cups.values())
    assert all(table.cups[cup][chip] == 1 for cup in rules.cups for chip in winning_moves(rules, cup))
    discarded = sum(fresh_cups(rules)[cup].total() - chips.total() for cup, chips in table.cups.items())
    assert discarded + discards_left(rules, table.cups) <= discards_left(rules, fresh_cups(rules))


small = st.integers(0, 17)
any_event = st.one_of(
    st.none(),  # stands for an event that is possible
    st.none(),
    st.builds(Draw, small, st.integers(0, 7)),
    st.sampled_from([Outcome("human"), Outcome("machine"), Undo(), Abandon()]),
    st.builds(Recount, small, st.dictionaries(st.integers(1, 3), st.integers(0, 2))),
)


@given(any_rules(), st.lists(any_event, min_size=20, max_size=80))
def test_any_event_is_folded_or_explained_and_undo_restores_the_state(rules, events):
    table, random = new_table(rules), Random(0)
    for event in events:
        event = event or next_event(table, 0.5, random)
        assert event_from_json(event_as_json(event)) == event
        try:
            after = advance(table, event)
        except Refusal as refusal:
            assert "{" not in explain(refusal)
            continue
        if not isinstance(event, Undo):
            assert replace(advance(after, Undo()), version=table.version) == table
        assert after.next_cups or after.next_winners
        assert unbeatable(rules, after.cups) == (beating_line(rules, after.cups) is None)
        assert isinstance(event, Draw) or instruction(after).title
        table = after


@given(any_rules(), st.integers(0, 999))
def test_a_practice_table_always_has_a_next_move(rules, seed):
    table, random = new_table(rules), Random(seed)
    for _ in range(40):
        for event in practice_turn(table, random.choice(practice_moves(table)), random):
            table = advance(table, event)
    assert table.games >= 4
