"""Q-learning beside the cups."""

from functools import partial

from kit.review.course import Review
from printables.debrief.point import Point
from printables.figures.curves import class_plot
from printables.figures.plots import draw_plot
from printables.words import _
from printables.words.review import comparison_words


def point(review: Review) -> Point:
    made = Point(
        "q-learning",
        _("Q-learning"),
        _("What would a computer do instead of discarding?"),
        _("It keeps a rating for each chip, and nudges it after each move."),
        comparison_words(review),
    )
    made.show(_("Cups and Q-learning, simulated"), partial(draw_plot, plot=class_plot(review)))
    return made
