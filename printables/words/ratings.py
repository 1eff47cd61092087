"""Q-learning's update in words, the same on the slides and on the worksheet."""

from kit.ratings import ALPHA, Update
from kit.review.worked_updates import DECIMALS
from printables.words import _, number


def rating_words(rating: float) -> str:
    """With its sign, such as +0.30 or −1."""
    shown = round(rating, DECIMALS)
    sign = "" if not shown else "+" if shown > 0 else "−"
    return sign + number(abs(shown), 0 if shown == int(shown) else DECIMALS)


def step_size_words() -> str:
    return number(ALPHA, 1)


def update_terms() -> tuple[str, str, str, str]:
    return _("Expected"), _("Found"), _("Surprise"), _("New rating")


def update_figures(update: Update) -> list[str]:
    """In the order of `update_terms`."""
    return [rating_words(each) for each in (update.expected, update.found, update.surprise, update.new)]
