"""The review's pages, charts, JSON and report."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from kit.refusal import Refusal
from kit.review.options import Options
from kit.table import Game
from printables.instructions import event_name, outcome_title
from printables.terms import score_words
from printables.words import _
from server.jobs import Source

if TYPE_CHECKING:
    from kit.review.course import Review
    from kit.review.table import TableReview


@dataclass(frozen=True)
class ReviewRequest:
    """A course to review, the options, and the courses to lay over its curve."""

    source: Source
    options: Options
    others: tuple[Source, ...]


@lru_cache(maxsize=2)
def _review(asked: ReviewRequest) -> "Review":
    from kit.review.course import Review

    return Review(asked.source.log(), asked.options, [other.log() for other in asked.others])


def _table(review: "Review", table_id: str) -> "TableReview":
    for table in review.tables:
        if table.id == table_id:
            return table
    raise Refusal("not_found")


def _summary(review: "Review", table: "TableReview") -> dict[str, Any]:
    from printables.words import review as words

    return {
        "id": table.id,
        "name": table.name,
        "kind": table.kind,
        "games": table.table.games,
        "counts": score_words(table.table.games, table.table.defeats),
        "status": words.table_status(table),
        "unfinished": table.unfinished,
        "words": words.table_words(table, finish=review.options.finish),
        "cups": table.table.cups,
    }


def course_page(asked: ReviewRequest) -> dict[str, Any]:
    from printables.debrief import cups_run_out, debrief
    from printables.figures.curves import measure_title
    from printables.words import review as words

    review = _review(asked)
    return {
        "kind": review.kind,
        "kind_note": words.kind_note(review),
        "summary": words.class_words(review),
        "chance_title": measure_title("chance", review.opponent),
        "skill": words.skill_words(review.skill),
        "can_fit": review.skill.opponent is not None,
        "opponent": review.opponent,
        "tables": [_summary(review, table) for table in review.tables],
        "comparison": words.comparison_table(review),
        "comparison_words": words.comparison_words(review),
        "comparison_note": words.comparison_note(review),
        "luck": {words.learner_name(learner): luck.trained for learner, luck in review.luck.items()},
        "luck_words": words.luck_words(review),
        "points": [vars(point) for point in debrief(review)[:-1]],  # the last one ends the page
        "cups_run_out": cups_run_out(),
    }


def _caption(game: Game) -> str:
    draws = ", ".join(map(event_name, game.draws))
    return " · ".join(filter(None, (_("Game {game}", game=game.number), outcome_title(game.winner), draws)))


def table_page(asked: ReviewRequest, table_id: str) -> dict[str, Any]:
    from kit.review.replay import replay
    from printables.figures.curves import MEASURES, measure_title

    review = _review(asked)
    table = _table(review, table_id)
    return _summary(review, table) | {
        "measures": {measure: measure_title(measure, review.opponent) for measure in MEASURES},
        "can_fit": review.skill.opponent is not None,
        "opponent": review.opponent,
        "replay": replay(table.history),
        "captions": [_("Before the first game"), *map(_caption, table.history.games)],
    }


def chart(asked: ReviewRequest, name: str, table_id: str | None, wide: bool, dark: bool) -> bytes:
    from printables.figures.canvas import DARK, LIGHT, SMALL, WIDE, render
    from printables.figures.curves import MEASURES, class_curve, table_curve
    from printables.figures.discards import timeline

    review = _review(asked)
    tables = review.counted if table_id is None else [_table(review, table_id)]
    if name == "discards":
        drawing = timeline(review.rules, [table.history for table in tables])
    elif name in MEASURES and table_id is not None:
        drawing = table_curve(review, tables[0], name)
    elif name == "chance":
        drawing = class_curve(review)
    else:
        raise Refusal("not_found")
    return render(drawing, format="svg", size=WIDE if wide else SMALL, theme=DARK if dark else LIGHT)


def as_json(asked: ReviewRequest) -> bytes:
    return json.dumps(_review(asked).as_json(), allow_nan=False).encode()


def report(asked: ReviewRequest, paper: str) -> bytes:
    from printables.report import report

    return report(_review(asked), paper)
