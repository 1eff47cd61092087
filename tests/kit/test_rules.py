import pytest

from kit.course import checked_name
from kit.cups import fresh_cups
from kit.refusal import Refusal
from kit.rules import PRESETS, Rules, rules_from_json
from kit.solver import lost_positions, machine_can_win, move_odds


def test_the_classic_machine_has_nine_cups_and_twenty_six_chips():
    cups = fresh_cups(Rules())
    assert list(cups) == list(range(2, 11))
    assert sum(cup.total() for cup in cups.values()) == 26


def test_one_five_and_nine_are_lost():
    assert lost_positions(Rules()) == [1, 5, 9]
    assert not machine_can_win(Rules(stones=9))
    assert machine_can_win(Rules(stones=9, first="human"))


def test_an_opponent_mixes_perfect_and_random_moves():
    assert move_odds(Rules(), 8, 0) == ((3, 1.0),)
    assert dict(move_odds(Rules(), 8, 0.3)) == pytest.approx({1: 0.1, 2: 0.1, 3: 0.8})
    assert dict(move_odds(Rules(), 9, 0)) == pytest.approx(dict.fromkeys((1, 2, 3), 1 / 3))


@pytest.mark.parametrize("rules", PRESETS.values())
def test_rules_survive_json(rules):
    assert rules_from_json(rules.as_json()) == rules


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"stones": 31}, "rule_out_of_range"),
        ({"stones": True}, "rule_out_of_range"),
        ({"takes": [2, 3]}, "bad_takes"),
        ({"takes": [1, 1]}, "bad_takes"),
        ({"takes": [[1], 2]}, "bad_takes"),
        ({"learning": ["blame"]}, "rule_not_a_choice"),
        ({"stones": 3, "takes": [1, 4]}, "no_cup_reached"),
        ({"reward": 5}, "rule_not_used"),
        ({"stone": 7}, "unknown_rule"),
        ([], "rules_not_an_object"),
    ],
)
def test_impossible_rules_are_refused(given, code):
    with pytest.raises(Refusal, match=code):
        rules_from_json(given)


@pytest.mark.parametrize("name", ["", "  ", "x" * 81, "two\nlines", "\ud800", "nul\0"])
def test_unusable_names_are_refused(name):
    with pytest.raises(Refusal, match="name_"):
        checked_name(name)
