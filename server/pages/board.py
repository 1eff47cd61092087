"""The projector page. Its link shows one course, and can change nothing."""

from time import monotonic
from typing import Any

from flask import Blueprint, current_app, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from kit.refusal import Refusal
from kit.solver import is_won
from kit.strength import trained
from printables.instructions import verdict
from printables.terms import opponent_name
from printables.words import set_language
from server.records import CourseRecord, TableRecord
from server.room import room
from server.trails import followed
from server.web.access import course_with
from server.web.polling import stamp, unless_unchanged, wants_fragment
from server.web.tap_priority import giving_way

blueprint = Blueprint("board", __name__)
# By the most tables that fit a 16:9 screen with so many columns.
_COLUMNS = {4: 2, 6: 3, 12: 4, 20: 5, 30: 6, 56: 8}
# Boards that poll a large course at nearly the same time share one rendering, for so many seconds.
_MANY_TABLES, _SHARED_FOR = 12, 0.5


@blueprint.get("/b/<code>", defaults={"table_id": None})
@blueprint.get("/b/<code>/<table_id>")
def show(code: str, table_id: str | None) -> ResponseReturnValue:
    course = course_with(code)
    set_language(course.language)
    shared = wants_fragment() and table_id is None
    if shared and (recent := room().boards.get(course.id)) and monotonic() < recent[0]:
        return unless_unchanged(recent[1], lambda: recent[2])
    every, address = room().store.tables(course.id), room().link_base
    tables = [table for table in every if table_id in (None, table.id)]
    if table_id and not tables:
        return redirect(_link_in_place_of(course, every, table_id), 303)
    tag = stamp(course, address, len(every), [(table.id, table.name, table.code, table.version) for table in tables])

    def page() -> str:
        values: dict[str, Any] = {
            "course": course,
            "tag": tag,
            "address": address,
            "enlarged": len(tables) < len(every),
        }
        if len(tables) == 1:
            values |= _close_up(course, tables[0])
        else:
            values["tiles"] = [_tile(course, table, address) for table in giving_way(tables)]
            values["columns"] = next((columns for most, columns in _COLUMNS.items() if len(tables) <= most), 10)
        return render_template("board/live.html" if wants_fragment() else "board/page.html", **values)

    response = unless_unchanged(tag, page)
    if shared and response.status_code == 200 and len(tables) > _MANY_TABLES:
        room().boards[course.id] = (monotonic() + _SHARED_FOR, tag, response.get_data())
    return response


def _link_in_place_of(course: CourseRecord, tables: list[TableRecord], table_id: str) -> str:
    """Where a board goes whose table was removed, or belongs to the class that had this link before."""
    try:
        old = room().store.table(table_id)
    except Refusal:
        return url_for(".show", code=course.board_code)
    earlier = course
    while earlier.id != old.course_id:
        if not earlier.previous_id:
            raise Refusal("not_found")
        earlier = room().store.course(earlier.previous_id)
    namesake = next((table.id for table in tables if table.name == old.name), None)
    return url_for(".show", code=course.board_code, table_id=namesake)


def _progress(course: CourseRecord, table: TableRecord) -> dict[str, Any]:
    state = room().store.state(table, course.rules)
    trail = room().trails[table.id] = followed(room().trails.get(table.id), state)
    recounted = not state.last_game or state.cups is not state.last_game.cups
    joinable = course.joining and not course.closed and table.kind != "simulated" and room().screen_address
    return {
        "table": table,
        "state": state,
        "trail": trail,
        "trained": trained(course.rules, state.cups) if recounted else trail.trained_at is not None,
        "join_url": room().join_url(table) if joinable else None,
    }


def _close_up(course: CourseRecord, table: TableRecord) -> dict[str, Any]:
    values = _progress(course, table)
    state = values["state"]
    return values | {
        "verdict": verdict(course.rules, state.last_game, hands=False) if state.last_game and not state.draws else None,
        "lost": [cup for cup in course.rules.cups if course.revealed and not is_won(course.rules, cup)],
        "opponent": opponent_name(values["trail"].opponent),
    }


def _tile(course: CourseRecord, table: TableRecord, address: str) -> Markup:
    """Kept until it changes, since several boards ask for every tile once a second."""
    tiles = room().tiles
    shows, kept = (table, course, address), tiles.get(table.id)
    if kept is None or kept[0] != shows:
        link = url_for(".show", code=course.board_code, table_id=table.id)
        html = current_app.jinja_env.get_template("board/tile.html").render(link=link, **_progress(course, table))
        kept = tiles[table.id] = (shows, Markup(html))
    return kept[1]
