"""Exploring and exploiting, shown on one table's cups as they are now."""

from functools import partial

from kit.cups import Cups
from kit.review.course import Review
from kit.review.evidence import has_favourite
from printables import palette
from printables.debrief.point import Point, short_name
from printables.figures.drawing import LARGE, Drawing
from printables.figures.props import draw_cups
from printables.words import _


def point(review: Review) -> Point:
    made = Point(
        "exploring",
        _("Exploring and exploiting"),
        _("When does the machine try things out, and when does it stick to one move?"),
        _("A cup with a mix of chips explores. A cup in which one number has taken over exploits what it has learned."),
        [_("Ask: do you order your favourite dish, or try a new one? Every learner has to balance the two.")],
    )
    table, early, late = review.example, review.evidence.early, review.evidence.late
    if table and (moment := _most_mixed(table.history.cups)):
        cups = table.history.cups[moment]
        caption = _("{table}: the cups after game {game}.", table=short_name(table), game=moment)
        made.show(caption, partial(_picture, cups, False), partial(_picture, cups, True))
        if early.draws and late.draws:
            made.room.append(
                _(
                    "Draws from a cup with no clear favourite: {early} of {early_draws} in the first half, "
                    "and {late} of {late_draws} in the second.",
                    early=early.open_draws,
                    early_draws=early.draws,
                    late=late.open_draws,
                    late_draws=late.draws,
                )
            )
    return made


def _settled(cups: Cups) -> list[int]:
    return [cup for cup, chips in cups.items() if has_favourite(chips)]


def _most_mixed(by_game: list[Cups]) -> int:
    """The game after which both kinds of cup were best seen side by side, or 0 if they never were."""

    def mix(game: int) -> int:
        settled, filled = len(_settled(by_game[game])), sum(bool(cup.total()) for cup in by_game[game].values())
        return min(settled, filled - settled)

    return max(range(len(by_game)), key=mix)


def _picture(cups: Cups, named: bool, drawing: Drawing) -> None:
    box, key = drawing.sheet.split_bottom(14, gap=4)
    draw_cups(drawing, box, cups, lit=_settled(cups) if named else ())
    if named:
        kinds = ((_("explores"), palette.MUTED, 0.1), (_("exploits"), palette.LIT, 0.35))
        for half, (word, colour, opacity) in zip(key.centred(190, 12).grid(2, 1), kinds, strict=True):
            swatch, words = half.split_left(14, gap=4)
            drawing.tint(swatch.corners, colour, opacity)
            drawing.rectangle(swatch, stroke=palette.MUTED, weight=0.6)
            drawing.text(words, word, LARGE, bold=True, middle=True)
