"""Continue from paper: further games, typed into an existing table."""

import secrets
from dataclasses import replace

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kit.events import Event
from kit.refusal import Refusal
from kit.table import Table
from printables.refusals import explain
from printables.sheets.games import Decisions, Problem, play_rows
from printables.sheets.rows import Row
from printables.words import _
from server import grid
from server.errors import status_of
from server.inputs import whole
from server.recording import Wish, record
from server.records import CourseRecord, TableRecord
from server.room import room

blueprint = Blueprint("paper_games", __name__, url_prefix="/courses/<course_id>/tables/<table_id>/paper")
_EMPTY_ROWS = 20


def _page(
    course: CourseRecord, table: TableRecord, decisions: Decisions, problems: list[Problem], problem: str = ""
) -> str:
    """Each row's place is its game's number. The first row starts with what the phone had logged of that game."""
    state = room().store.state(table, course.rules)
    started = Row(str(state.games + 1), str(state.games + 1), {draw.cup: str(draw.chip) for draw in state.draws})
    rows = list(decisions.corrected.values()) or [started]
    last = int(rows[-1].place) if rows[-1].place.isdecimal() else state.games
    empty = sum(not (row.chips or row.winner) for row in rows)
    rows += [Row(str(game), str(game)) for game in range(last + 1, last + 1 + _EMPTY_ROWS - empty)]
    values = {
        "rows": rows,
        "cups": course.rules.cups[::-1],
        "problems": grid.by_place(problems),
        "decisions": decisions,
    }
    key = secrets.token_urlsafe(12)
    return render_template(
        "paper_games.html", course=course, table=table, state=state, key=key, problem=problem, **values
    )


@blueprint.get("")
def show(course_id: str, table_id: str) -> ResponseReturnValue:
    course = room().store.course(course_id)
    return _page(course, room().table_of(course, table_id), Decisions(), [])


@blueprint.post("")
def save(course_id: str, table_id: str) -> ResponseReturnValue:
    course, form = room().store.course(course_id), request.form
    table, decisions = room().table_of(course, table_id), grid.decisions_from(form)
    rows = [row for row in decisions.corrected.values() if row.chips or row.winner]
    problems: list[Problem] = []

    def events(state: Table) -> list[Event]:
        played, problems[:] = play_rows(state, rows, replace(decisions, corrected={}))
        if problems:
            raise Refusal("sheet_has_problems")
        return played

    try:
        wish = Wish(repr((rows, sorted(decisions.skip), sorted(decisions.accept))), events, from_paper=True)
        state = record(room().store, table.id, wish, form["key"], whole(form, "version", 0))
    except Refusal as refusal:
        return _page(course, room().store.table(table.id), decisions, problems, explain(refusal)), status_of(refusal)
    flash(_("Saved. The next game is number {game}.", game=state.games + 1))
    return redirect(url_for(".show", course_id=course_id, table_id=table_id), 303)
