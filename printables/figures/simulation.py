"""The chart of a simulation."""

from collections.abc import Sequence
from itertools import accumulate

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from kit.simulation.setup import Setup
from printables.figures.canvas import LIGHT, by_game, counts_up, figure, shares_up
from printables.rule_words import game_summary
from printables.words import _
from printables.words.review import simulation_heading


def win_rate_axes(axes: Axes, games: int) -> None:
    axes.set_title(_("Share of games won"))
    by_game(axes, games)
    shares_up(axes)


def plot(setup: Setup, win_rate: Sequence[float], *, exact: bool) -> Figure:
    # Once nothing is lost any more, a long flat tail would only squeeze the part that matters.
    last = max((game for game, rate in enumerate(win_rate, 1) if rate < 0.9995), default=1)
    shown = win_rate[: max(10, round(last * 1.1))]
    games = range(1, len(shown) + 1)
    with figure((9.6, 4.2)) as drawn:
        drawn.suptitle(f"{simulation_heading(setup, exact=exact)}\n{game_summary(setup.rules)}", size=11.5)
        rates, defeats = drawn.subplots(1, 2)
        rates.plot(games, shown, color=LIGHT.learners[setup.learner], linewidth=2)
        win_rate_axes(rates, len(shown))
        defeats.plot(
            games, list(accumulate(1 - rate for rate in shown)), color=LIGHT.learners[setup.learner], linewidth=2
        )
        defeats.set_title(_("Defeats so far, on average"))
        by_game(defeats, len(shown))
        counts_up(defeats)
        return drawn
