"""A benchmark's baseline must do the same work as our code, or its ratio means nothing."""

import pytest

from benchmarks import forecast, menace, simulation
from benchmarks.timing import Timing, comparison, in_turns
from kit.simulation.setup import Setup


def test_the_plain_forecast_is_ours():
    assert forecast.plain_forecast() == pytest.approx(forecast.our_forecast())


@pytest.mark.parametrize("case", simulation.CASES)
def test_the_plain_learners_lose_as_often_as_ours(case):
    learner, plain, ours = simulation.CASES[case]
    expected = ours(Setup(learner=learner, runs=200, games=simulation.GAMES))
    assert simulation.plain_defeats(plain, 200) == pytest.approx(expected, rel=0.03)


def test_both_sides_take_turns_and_get_the_same_statistic():
    order = []
    in_turns(lambda: order.append("theirs"), lambda: order.append("ours"), rounds=2)
    assert order == ["theirs", "ours"] * 2
    cells = comparison(Timing([4, 6, 20], None), Timing([1, 3, 2], None))
    assert cells == ["6,000 ms", "2,000 ms", "3.0×", "2.0× to 10.0×"]


def test_the_plain_menace_loses_as_often_as_ours():
    assert menace.plain_defeats(300) == pytest.approx(menace.our_defeats(1000), rel=0.06)
