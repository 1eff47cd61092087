"""A game that the kit has never heard of runs through the mirror, the simulation, the forecast and the review."""

import json
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev

import pytest

from kit.cups import Change, fresh_cups
from kit.events import Draw, Outcome
from kit.forecast.exact import solve
from kit.games import GAMES
from kit.graph import Graph
from kit.play import practice_moves, practice_turn
from kit.refusal import Refusal
from kit.review import comparison
from kit.review.course import Review
from kit.rules import Rules, rules_from_json
from kit.sides import WINNERS
from kit.simulation import cups as vectorised
from kit.simulation.runs import learners, simulate
from kit.simulation.setup import Setup
from kit.simulation.strength import win_chances
from kit.solver import can_be_unbeatable, machine_can_win
from kit.strength import beating_line, chance_of, discards_left, unbeatable, win_chance
from kit.table import advance, fold, games_played, new_table
from tests.games import course_of, run
from tests.kit.toy_game import Neighbours, NoNeighbours

WON = {"game": "neighbours"}
LOST = {"game": "neighbours", "first": "human"}
TIED = {"game": "no-neighbours", "first": "human"}
VARIANTS = [WON, LOST, TIED, WON | {"learning": "resign"}, TIED | {"learning": "beads", "beads": 1}]


@pytest.fixture(autouse=True)
def toy_games(monkeypatch):
    monkeypatch.setitem(GAMES, "neighbours", Neighbours)
    monkeypatch.setitem(GAMES, "no-neighbours", NoNeighbours)


def drawn(rules, *moves):
    """The draws for these pairs of a strip and the square that the machine marks on it."""
    cups = {node.position: node for node in rules.graph.machine.values()}
    return [Draw(cups[strip].number, list(cups[strip].moves.values()).index(square) + 1) for strip, square in moves]


def test_mirror_images_share_a_cup_and_a_chip_and_cups_count_from_one():
    graph = Rules(**LOST).graph
    assert [(graph.machine[cup].position, graph.chips[cup]) for cup in (1, 2, 3)] == [
        ("h....", (1, 2, 3, 4)),
        (".h...", (1, 2, 3, 4)),
        ("..h..", (1, 2)),
    ]
    assert [node.number for node in graph.start.after.values()] == [1, 2, 3, 2, 1]
    assert new_table(Rules(**LOST)).next_cups == [1, 2, 3]


@pytest.mark.parametrize("given", [WON, LOST, TIED])
def test_the_chances_are_those_of_playing_out_every_game_on_the_real_strip(given):
    rules = Rules(**given)
    game = rules.graph.game

    def chance(strip, winner):
        if game.winner(strip):
            return game.winner(strip) == winner
        after = game.moves(strip).values()
        return fmean(
            chance(each, winner) for each in (after if game.to_move(strip) == "human" else {*map(game.same_as, after)})
        )

    found = [chance_of(rules, fresh_cups(rules), 1, (winner,)) for winner in WINNERS]
    assert found == pytest.approx([chance(game.start, winner) for winner in WINNERS])
    assert min(found) > 0


@pytest.mark.parametrize(("learning", "changes"), [("blame", []), ("resign", []), ("beads", [1, 1, 1])])
def test_a_tie_is_no_defeat_and_only_beads_learn_from_it(learning, changes):
    rules = Rules(**WON, learning=learning)
    table = fold(rules, drawn(rules, (".....", 0), ("mh...", 2), ("mhmh.", 4)))
    assert table.next_winners == ["tie"]
    table = advance(table, Outcome("tie"))
    assert (table.games, table.defeats, [each.change for each in table.last_game.changes]) == (1, 0, changes)


def test_a_tie_is_refused_where_there_cannot_be_one():
    rules = Rules(**WON)
    with pytest.raises(Refusal, match="wrong_winner"):
        fold(rules, [*drawn(rules, (".....", 0), ("m.h..", 1)), Outcome("tie")])
    with pytest.raises(Refusal, match="bad_event"):
        fold(Rules(3), [Draw(3, 2), Outcome("tie")])


def test_blame_passes_a_cup_that_only_ever_had_one_chip():
    rules = Rules(**LOST)
    first, last = drawn(rules, ("h....", 2), ("h.m.h", 1))
    assert fresh_cups(rules)[last.cup].total() == 1
    assert rules.learn(fresh_cups(rules), [first, last], "human") == (Change(first.cup, first.chip, -1),)


def test_cups_that_can_only_force_a_tie_become_unbeatable():
    rules = Rules(**TIED)
    assert (machine_can_win(rules), can_be_unbeatable(rules)) == (False, True)
    cups = run(rules, 1).cups
    assert (unbeatable(rules, cups), beating_line(rules, cups), discards_left(rules, cups)) == (True, None, 0)
    assert win_chance(rules, cups) == 0


@pytest.mark.parametrize("given", VARIANTS)
def test_the_simulation_agrees_with_the_mirror(given, monkeypatch):
    rules = Rules(**given)
    plain = [[game.winner for game in games_played(run(rules, 0.4, seed, games=20))] for seed in range(150)]
    fast = simulate(Setup(rules, opponent=0.4, runs=3000, games=20))
    for winner, mean in (("human", fast.defeats.mean), ("tie", fast.ties.mean), ("machine", sum(fast.win_rate))):
        counts = [winners.count(winner) for winners in plain]
        assert mean == pytest.approx(fmean(counts), abs=4 * stdev(counts) / 150**0.5)
    setup = Setup(rules, opponent=0.4, runs=10, games=30, luck=0.2)
    fast = simulate(setup)
    monkeypatch.setattr(vectorised, "_LEARNING", {})
    assert simulate(setup) == fast


@pytest.mark.parametrize("given", VARIANTS)
def test_the_fast_strength_agrees_with_the_plain_one(given):
    rules = Rules(**given)
    machines = learners(Setup(rules, opponent=0.5), 30)
    for _ in range(80):
        machines.play()
    each = [machines.cups(index) for index in range(30)]
    assert machines.unbeatable().tolist() == [unbeatable(rules, cups) for cups in each]
    assert win_chances(rules, machines.counts, 0.3) == pytest.approx([win_chance(rules, cups, 0.3) for cups in each])


def test_q_learning_rates_a_tie_as_nought_and_learns_not_to_lose():
    playing = learners(Setup(Rules(**TIED), "q-learning"), 20)
    for _ in range(600):
        won = playing.play()
    assert not (won | playing.lost).any()
    assert max(playing.ratings(0)[1].values()) == 0


@pytest.mark.parametrize("given", [WON, LOST])
def test_the_exact_forecast_agrees_with_sampling(given):
    setup = Setup(Rules(**given), opponent=0.7, runs=4000, games=250)
    start = run(setup.rules, 0.7, games=10).cups
    exact, sampled = solve(setup, start), simulate(setup, start=start)
    assert exact["win_rate"] == pytest.approx(sampled.win_rate, abs=0.04)
    assert exact["ties"]["mean"] == pytest.approx(sampled.ties.mean, rel=0.03)
    assert exact["defeats"]["mean"] == pytest.approx(sampled.defeats.mean, rel=0.02)


@pytest.mark.parametrize("given", [WON, TIED])
def test_the_review_counts_ties_apart(given, monkeypatch):
    monkeypatch.setattr(comparison, "GAMES", 50)
    monkeypatch.setattr(comparison, "LUCK_GAMES", 50)
    table = run(Rules(**given), 0.5, games=60)
    winners = [game.winner for game in games_played(table)]
    review = json.loads(json.dumps(Review(course_of(table)).as_json(), allow_nan=False))
    (reviewed,) = review["tables"]
    assert set(winners) == set(WINNERS)
    assert reviewed["curve"][-1]["defeats"] == review["evidence"]["defeats"] == winners.count("human")
    assert (reviewed["ties"], rules_from_json(review["rules"])) == (winners.count("tie"), table.rules)
    assert review["skill"]["opponent"] == pytest.approx(0.5, abs=0.25)


@pytest.mark.parametrize("given", VARIANTS)
def test_a_practice_table_always_has_a_next_move(given):
    table, random = new_table(Rules(**given)), Random(0)
    for _ in range(60):
        for event in practice_turn(table, random.choice(practice_moves(table)), random):
            table = advance(table, event)
    assert table.games >= 15


def test_nims_own_rules_are_refused_for_another_game():
    with pytest.raises(Refusal, match="rule_not_in_game"):
        Rules(7, **WON)


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"has_cup": lambda self, strip: False}, "needs a cup"),
        ({"to_move": lambda self, strip: "machine"}, "pass the turn"),
        ({"winner": lambda self, strip: None}, "needs moves"),
    ],
)
def test_a_faulty_game_is_told_so(fault, complaint):
    with pytest.raises(ValueError, match=complaint):
        Graph(dataclass(frozen=True)(type("Faulty", (Neighbours,), fault))("machine"))
