"""Renaming, closing and deleting, new codes, and the hand-over to the next class."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kit.cups import differences, fresh_cups
from kit.refusal import Refusal
from printables.refusals import explain
from printables.words import _
from server import actions
from server.records import CourseRecord
from server.room import room
from server.web.errors import status_of

blueprint = Blueprint("settings", __name__, url_prefix="/courses/<course_id>")


def _page(course: CourseRecord, problem: str | None = None) -> str:
    store = room().store
    values = {"tables": store.tables(course.id), "successor": store.course_after(course.id)}
    return render_template("settings.html", course=course, problem=problem, **values)


@blueprint.get("/settings")
def show(course_id: str) -> ResponseReturnValue:
    return _page(room().store.course(course_id))


@blueprint.post("/settings")
def change(course_id: str) -> ResponseReturnValue:
    course = room().store.course(course_id)
    try:
        return redirect(_do(course), 303)
    except Refusal as refusal:
        return _page(course, explain(refusal)), status_of(refusal)


def _do(course: CourseRecord) -> str:
    """Does what the pressed button says, and returns where to go next."""
    store, form = room().store, request.form
    match form.get("do"):
        case "save":
            actions.change_course(store, course.id, name=form["name"], language=form["language"])
        case "close" | "reopen" as asked:
            actions.change_course(store, course.id, closed=asked == "close")
        case "new-board":
            actions.replace_board_link(store, course.id)
        case "rename-table":
            actions.rename_table(store, room().table_of(course, form["table"]).id, form["name"])
        case "new-code":
            actions.replace_code(store, room().table_of(course, form["table"]).id)
        case "next":
            return url_for(".refill", course_id=actions.next_class(store, course.id, form["name"]).id)
        case "delete":
            if "confirm" not in form:
                raise Refusal("not_confirmed")
            store.delete_course(course.id)
            flash(_("The course is deleted."))
            return url_for("courses.home")
        case _:
            raise Refusal("bad_request")
    flash(_("Saved."))
    return url_for(".show", course_id=course.id)


@blueprint.get("/refill")
def refill(course_id: str) -> ResponseReturnValue:
    """What turns the last class's cups into fresh ones."""
    store = room().store
    course = store.course(course_id)
    fresh = fresh_cups(course.rules)
    used = [table for table in store.tables(course.previous_id or "") if table.kind == "real"]
    lists = [(table, differences(store.state(table, course.rules).cups, fresh)) for table in used]
    return render_template("refill.html", course=course, lists=lists)
