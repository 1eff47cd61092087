"""Whatever the cups hold, a forecast is refused or sampled before its work gets out of hand."""

import pytest

from kit import limits
from kit.events import Recount
from kit.forecast.chain import Chain
from kit.forecast.exact import solve
from kit.forecast.outlook import outlook
from kit.refusal import Refusal
from kit.rules import Rules
from kit.simulation.setup import Setup
from kit.table import advance, new_table
from tests.games import CLASSIC, run


def recounted(table, cup, chips):
    return advance(table, Recount(cup, chips)).cups


@pytest.fixture
def never_followed(monkeypatch):
    for name in ("last_discard", "by_game"):
        monkeypatch.setattr(Chain, name, lambda *_: pytest.fail("the work was started"))


@pytest.mark.usefixtures("never_followed")
@pytest.mark.parametrize(
    ("rules", "cup", "chips"),
    [
        (CLASSIC, 2, {1: 20_000, 2: 1}),  # the wrong chip is hardly ever drawn
        (CLASSIC, 10, {1: limits.CHIPS_OF_A_KIND, 2: 1, 3: 1}),
        (Rules(3), 3, {1: 20_000, 2: 1}),  # few states, but each in a layer of its own
    ],
)
def test_crowded_cups_are_refused_by_the_exact_solver_and_sampled_for_the_trainer(rules, cup, chips):
    cups = recounted(new_table(rules), cup, chips)
    with pytest.raises(Refusal, match="chain_too_long"):
        solve(Setup(rules), cups)
    assert not outlook(rules, cups, 0).exact


@pytest.mark.usefixtures("never_followed")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponent", [1e-9, 1e-160, 1e-310])
def test_an_opponent_who_hardly_ever_strays_is_refused_too(opponent):
    with pytest.raises(Refusal, match="chain_too_long"):
        solve(Setup(Rules(10, (1, 2)), opponent=opponent))


def test_a_crowded_cup_is_still_solved_where_that_is_little_work():
    """The one wrong chip is drawn in one game in 101, and is discarded then."""
    cups = recounted(new_table(Rules(3, (1, 2))), 3, {1: 1, 2: 100})
    assert solve(Setup(Rules(3, (1, 2))), cups)["last_defeat"]["mean"] == pytest.approx(101)


def test_games_after_the_last_discard_are_all_won():
    solved = solve(Setup(runs=1, games=limits.GAMES_PER_RUN), run(games=12).cups)
    assert len(solved["win_rate"]) == limits.GAMES_PER_RUN
    assert (solved["win_rate"][-1], solved["still_beatable"]) == pytest.approx((1, 0))
