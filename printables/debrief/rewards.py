"""Rewards against discards: the same board game under both kinds of learning rule."""

from functools import partial

from kit.review.comparison import RUNS, taught_by
from kit.review.course import Review
from kit.rules import Rules
from kit.simulation.setup import Setup
from kit.solver import PERFECT
from printables import palette
from printables.debrief.point import Point
from printables.figures.curves import measure_title
from printables.figures.drawing import Drawing
from printables.figures.plots import Curve, Plot, draw_plot
from printables.words import _

GAMES = 100
_CLEAR_LEAD = 0.05


def point(review: Review) -> Point | None:
    rules = review.rules
    if not rules.graph.has_board:
        return None
    discards = rules.learning_rule.only_discards
    other = Rules(game=rules.game, learning="beads" if discards else "resign")
    discarding, rewarding = (
        taught_by(Setup(each, "cups", PERFECT, RUNS, GAMES), PERFECT)
        for each in (rules, other)[:: 1 if discards else -1]
    )
    if (lead := discarding[-1] - rewarding[-1]) >= _CLEAR_LEAD:
        answer = _("Here discarding is faster, since a wrong chip is gone at once. Rewards only make it rarer.")
    elif lead <= -_CLEAR_LEAD:
        answer = _("Here rewarding is faster. It changes every cup of a game, and a discard changes only one.")
    else:
        answer = _(
            "After {games} games the two are about level. Only discarding removes a wrong chip for certain.",
            games=GAMES,
        )
    made = Point(
        "rewards",
        _("Rewards or discards"),
        _("Which teaches faster: discarding a chip after a defeat, or adding chips after a success?"),
        answer,
        [
            _("Gardner's Hexapawn machine (1962) discards. Michie's MENACE (1961) rewards."),
            _("Discarding is only safe where a defeat proves a mistake. Rewards also cope with luck."),
        ],
    )
    caption = _("Simulated machines against a perfect opponent, on average.")
    made.show(caption, partial(_picture, rules, discarding, rewarding))
    return made


def _picture(rules: Rules, discarding: list[float], rewarding: list[float], drawing: Drawing) -> None:
    curves = [
        Curve(rewarding, palette.LEARNER["q-learning"], _("Rewarding"), weight=1.7, dash=0.45),
        Curve(discarding, palette.LEARNER["cups"], _("Discarding"), weight=1.7),
    ]
    draw_plot(drawing, Plot(GAMES, curves, title=measure_title("chance", rules, PERFECT)))
