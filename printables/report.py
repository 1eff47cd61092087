"""The review as a PDF to hand out."""

from dataclasses import replace

from kit.course import table_numbers
from kit.review.course import Review
from kit.review.replay import ratings_by_game
from kit.review.table import TableReview
from printables import palette
from printables.debrief import debrief
from printables.figures.canvas import WIDE, Chart, render
from printables.figures.curves import MEASURES, class_curve, measure_title, table_curve
from printables.figures.discards import timeline
from printables.paper.flow import Flow
from printables.paper.fonts import can_show, printable_name, readable
from printables.paper.marks import Box
from printables.paper.pdf import pdf
from printables.rule_words import game_summary
from printables.terms import kind_label, marked, score_words
from printables.words import _, day, number
from printables.words.review import (
    class_words,
    comparison_note,
    comparison_table,
    kind_note,
    table_status,
    table_words,
)

_CUPS_IN_A_ROW = 15


def report(review: Review, paper: str = "a4") -> bytes:
    review, name = with_printable_names(review), readable(review.course.name, _("Course"))
    flow = Flow(paper, _("Review"), name, (_("The class"),))
    _class(flow, review)
    flow.new_page(_("The debrief"), (_("The debrief"),))
    lead = _("In this room:") if review.kind == "real" else _("In these games:")
    for point in debrief(review):
        flow.heading(point.title)
        flow.paragraph(point.answer)
        if point.room:
            flow.paragraph(f"{lead} {' '.join(point.room)}", colour=palette.ACCENT)
    for place, table in enumerate(review.tables, start=1):
        if table.table.games:
            title = marked(table.name, table.kind)
            flow.new_page(title, (f"{place}. {title}",))
            _table(flow, review, table)
    marking = () if review.kind == "real" else (kind_label(review.kind),)
    for place, page in enumerate(flow.pages, start=1):
        page.footer(" · ".join((name, *marking, str(place))), ruler=False)
    return pdf(flow.pages, _("Review") + f": {name}")


def with_printable_names(review: Review) -> Review:
    """The same review, in whose every sentence a table goes by a name that the font can show."""
    tables = review.course.tables
    if all(can_show(table.name) for table in tables):
        return review
    numbered = zip(tables, table_numbers([(table.name, table.kind) for table in tables]), strict=True)
    renamed = tuple(replace(table, name=printable_name(table.name, place)) for table, place in numbered)
    return Review(replace(review.course, tables=renamed), review.options, [each.course for each in review.overlays])


def _wide(flow: Flow, title: str, chart: Chart, height: float) -> None:
    flow.heading(title, keep=height + 2)
    box = flow.take(height)
    flow.page.picture(box, render(chart, format="png", size=(WIDE[0], WIDE[0] * height / box.width)))


def _class(flow: Flow, review: Review) -> None:
    dated = (day(review.course.created_at),) if review.course.created_at else ()
    flow.paragraph(" · ".join((*dated, game_summary(review.rules))), colour=palette.MUTED)
    if note := kind_note(review):
        flow.paragraph(note, bold=True, colour=palette.DEFEAT)
    flow.paragraph("\n".join(class_words(review)), 10.5)
    _wide(flow, measure_title("chance", review.opponent), class_curve(review), 76)
    _wide(flow, _("Where chips were taken out"), timeline(review.rules, [each.history for each in review.counted]), 52)
    flow.heading(_("Cups and Q-learning, simulated"), keep=36)
    for place, row in enumerate(comparison_table(review)):
        line = flow.take(6, gap=0)
        for cell, text in zip(line.columns(2, 3, 3, 3, gap=2), row, strict=True):
            flow.page.text(cell, text, 9, bold=place == 0, middle=True)
        flow.page.line((line.x, line.bottom), (line.right, line.bottom), colour=palette.LINE)
    flow.take(0)
    flow.paragraph(comparison_note(review), 8, colour=palette.MUTED)


def _table(flow: Flow, review: Review, table: TableReview) -> None:
    flow.paragraph(f"{score_words(table.table.games, table.table.defeats)} · {table_status(table)}", bold=True)
    flow.paragraph(" ".join(table_words(table, finish=review.options.finish)))
    charts = [(measure_title(each, review.opponent), table_curve(review, table, each)) for each in MEASURES]
    charts.append((_("Where chips were taken out"), timeline(review.rules, [table.history])))
    for pair in (charts[:2], charts[2:]):
        for box, (title, chart) in zip(flow.take(72).grid(2, 1, gap=4), pair, strict=True):
            caption, picture = box.split_top(5)
            flow.page.text(caption, title, 9, bold=True)
            flow.page.picture(picture, render(chart, format="png", size=(4.8, 3.6)))
    height = 5 + 6.5 * len(review.rules.takes)
    flow.heading(_("The cups, and Q-learning's ratings from the same games"), keep=height + 2)
    cups = list(reversed(review.rules.cups))
    for start in range(0, len(cups), _CUPS_IN_A_ROW):
        _memories(flow, flow.take(height), table, cups[start : start + _CUPS_IN_A_ROW])


def _memories(flow: Flow, box: Box, table: TableReview, cups: list[int]) -> None:
    page, ratings = flow.page, ratings_by_game(table.history)[-1]
    columns = min(_CUPS_IN_A_ROW, len(table.rules.cups))
    left, right = box.grid(2, 1, gap=8)
    for cup, held, rated in zip(cups, left.grid(columns, 1), right.grid(columns, 1), strict=False):
        for column in (held, rated):
            page.numeral(column.split_top(5)[0], cup, 2.6)
        rows = [column.split_top(5)[1].grid(1, len(table.rules.takes)) for column in (held, rated)]
        for (chip, count), spot, cell in zip(table.table.cups[cup].items(), *rows, strict=False):
            place, times = spot.columns(1, 1) if count > 1 else (spot, None)
            page.chip(place.centre, min(5.6, place.width - 0.2), chip, pale=not count)
            if times:
                page.text(times, f"×{count}", 6, middle=True)
            page.rectangle(cell.inset(0.2), fill=palette.heat(ratings[cup][chip]), stroke=palette.LINE)
            page.text(cell, number(ratings[cup][chip], 1), 7, align="centre", middle=True)
