import numpy as np
import pytest

from kit.cups import fresh_cups
from kit.events import Recount
from kit.forecast.chain import Chain, fresh_chain
from kit.forecast.exact import solve
from kit.forecast.outlook import defeat_range, outlook, trained_by
from kit.refusal import Refusal
from kit.rules import PRESETS, Rules
from kit.simulation.runs import trained_after
from kit.simulation.setup import Setup
from kit.table import advance
from tests.games import CLASSIC, run


@pytest.mark.parametrize(
    ("rules", "opponent", "defeats", "last_defeat"),
    [
        (CLASSIC, 0, 15, (27.3384, 19, 26, 41)),
        (CLASSIC, 1, 15, (138.4059, 60, 124, 265)),
        (Rules(7), 0, 9, (19.4440, 11, 18, 32)),
        (Rules(9, first="human"), 0, 13, (25.9198, 17, 25, 39)),
        (Rules(8, (1, 2), "wins"), 0, 6, (11.1161, 7, 10, 19)),
        (Rules(8, last_stone="wins", first="human"), 0, 11, (24.0861, 15, 23, 38)),
    ],
)
def test_the_chain_matches_an_independent_model_to_every_digit(rules, opponent, defeats, last_defeat):
    solved = solve(Setup(rules, opponent=opponent, games=1))
    assert set(solved["defeats"].values()) == {defeats}
    assert tuple(round(value, 4) for value in solved["last_defeat"].values()) == last_defeat


def test_the_classic_chain_and_its_chances_per_game():
    solved = solve(Setup(games=30))
    assert fresh_chain(CLASSIC, 0).size == 25_600
    assert [round(solved["win_rate"][game - 1], 6) for game in (10, 20, 30)] == [0.275947, 0.734130, 0.942849]
    assert (round(trained_by(CLASSIC, 0, 41)[0], 2), round(trained_by(CLASSIC, 1, 98)[0], 2)) == (0.96, 0.31)


def test_the_number_of_defeats_can_be_a_range_or_a_bound():
    assert defeat_range(Rules(8)) == (9, 11)
    assert defeat_range(PRESETS["eight-cups"]) == (12, 12)
    assert defeat_range(Rules(30))[0] is None
    assert defeat_range(Rules(9)) is defeat_range(PRESETS["beads"]) is None


@pytest.mark.parametrize("rules", [CLASSIC, PRESETS["eight-cups"]])
@pytest.mark.parametrize("recount", [None, Recount(7, {1: 2, 2: 1, 3: 1})])
def test_a_forecast_from_present_cups_agrees_with_sampling(rules, recount):
    table = run(rules, games=9)
    cups = (advance(table, recount) if recount else table).cups
    ahead = outlook(rules, cups, 0.3)
    assert ahead.exact
    assert ahead.games.mean == pytest.approx(
        np.mean(trained_after(Setup(rules, opponent=0.3, runs=5000), cups)), rel=0.03
    )


def test_looking_a_state_up_equals_solving_from_it():
    cups, chain = run(games=12).cups, fresh_chain(CLASSIC, 0)
    assert chain.by_game(chain.state_of(cups), 20)[0] == pytest.approx(Chain(CLASSIC, 0, cups).by_game(0, 20)[0])


@pytest.mark.parametrize(("rules", "code"), [(Rules(30), "chain_too_large"), (PRESETS["beads"], "no_exact_forecast")])
def test_what_cannot_be_solved_is_refused_or_sampled(rules, code):
    with pytest.raises(Refusal, match=code):
        solve(Setup(rules))
    assert not outlook(rules, fresh_cups(rules), 0).exact


def test_cups_that_can_never_win_have_no_forecast():
    assert outlook(CLASSIC, advance(run(games=0), Recount(10, {2: 1})).cups, 0) is None
    assert solve(Setup(Rules(9), games=40))["last_defeat"] is None
