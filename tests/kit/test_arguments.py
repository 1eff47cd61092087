"""What a script or a notebook may do to the kit: mistaken arguments, its own learning rule, and pickling."""

import pickle

import numpy as np
import pytest

from kit import learning
from kit.cups import Change
from kit.events import Undo
from kit.learning import LearningRule, register
from kit.refusal import Refusal
from kit.review.options import Options
from kit.rules import PRESETS, Rules
from kit.simulation.runs import bands, simulate
from kit.simulation.setup import Setup
from kit.table import advance
from tests.games import events_of, run, table_after


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    monkeypatch.setattr(learning, "_RULES", dict(learning._RULES))


def praise(amount):
    def learn(rules, cups, draws, winner):
        return [Change(draw.cup, draw.chip, amount) for draw in draws if winner == "machine"]

    return LearningRule(learn, trained_at=0.9)


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"learner": "Cups"}, "not_a_choice"),
        ({"rules": "classic"}, "not_rules"),
        ({"opponent": "random"}, "not_a_share"),
        ({"epsilon": None}, "not_a_share"),
        ({"luck": True}, "not_a_share"),
        ({"runs": 0}, "not_a_count"),
        ({"games": 10.5}, "not_a_count"),
        ({"seed": -1}, "not_a_count"),
        ({"runs": np.int32(2**20), "games": np.int32(2**12)}, "too_many_games"),
    ],
)
def test_a_mistaken_setup_is_refused(settings, code):
    with pytest.raises(Refusal, match=code):
        Setup(**settings)


@pytest.mark.parametrize("options", [{"opponent": "weak"}, {"sarsa": "no"}])
def test_mistaken_review_options_are_refused(options):
    with pytest.raises(Refusal, match="review_bad"):
        Options(**options)


def test_a_registered_rule_is_mirrored_and_simulated_and_can_be_replaced():
    medians = []
    for amount in (0, 5):
        register("praise", praise(amount))
        rules = Rules(learning="praise")
        assert table_after("10:1 6:1 2:1 won", rules).cups[6][1] == 1 + amount
        medians.append(bands(Setup(rules, opponent=1, runs=30, games=40)).win_chance[1, -1])
    assert medians[1] > medians[0] + 0.1


@pytest.mark.parametrize(
    ("name", "rule", "code"),
    [("blame", praise(1), "bad_learning_name"), ("a b", praise(1), "bad_learning_name"), ("a", len, "not_a_learning")],
)
def test_a_rule_that_cannot_be_registered_is_refused(name, rule, code):
    with pytest.raises(Refusal, match=code):
        register(name, rule)


@pytest.mark.parametrize(
    ("returned", "code"),
    [
        (None, "gives_no_changes"),
        ([Change(10, 1, 0.5)], "gives_no_changes"),
        ([Change(2, 3, 1)], "change_impossible"),
        ([Change(10, 1, -1)] * 2, "change_impossible"),
    ],
)
def test_a_rule_that_asks_for_the_impossible_is_refused(returned, code):
    register("odd", LearningRule(lambda *_: returned))
    with pytest.raises(Refusal, match=code):
        simulate(Setup(Rules(learning="odd"), runs=1, games=1))
    with pytest.raises(Refusal, match=code):
        run(Rules(learning="odd"), games=1)


def test_a_long_table_can_be_pickled_and_still_undone():
    table = run(PRESETS["beads"], games=1000)
    for _ in range(1500):
        table = advance(table, Undo())
    copy = pickle.loads(pickle.dumps(table))
    assert (copy, copy.undone, events_of(copy)) == (table, table.undone, events_of(table))
    assert advance(copy, Undo()) == advance(table, Undo())
