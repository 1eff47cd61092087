"""Uploading a score sheet or an export, and correcting what cannot be played."""

from datetime import UTC, datetime, timedelta

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kit.refusal import Refusal
from printables.refusals import explain
from printables.sheets.games import Decisions
from printables.sheets.json_export import timestamp
from printables.sheets.reading import Reading, read_course
from printables.words import _
from server import actions, grid, worker
from server.errors import status_of
from server.inputs import rules_from_form, uploaded_file
from server.recording import now
from server.room import room

blueprint = Blueprint("imports", __name__, url_prefix="/import")
_KEPT_FOR = timedelta(days=1)
_NEW_ROWS_SHOWN = 100


def _read(filename: str, data: bytes, decisions: Decisions) -> Reading:
    return worker.run("documents", read_course, data, filename, rules_from_form(request.form), decisions)


def _imported(reading: Reading) -> ResponseReturnValue:
    course = actions.import_course(room().store, reading.course)
    flash(_("The course is imported."))
    return redirect(url_for("review.show", course_id=course.id), 303)


def _problems(upload_id: str, reading: Reading, decisions: Decisions) -> ResponseReturnValue:
    """Rows that were corrected before stay in the form, since it is all that holds their corrections."""
    new = [problem.row for problem in reading.problems if problem.row.place not in decisions.corrected]
    rows = [*decisions.corrected.values(), *new[:_NEW_ROWS_SHOWN]]
    later = {row.place for row in new[_NEW_ROWS_SHOWN:]}
    cups = sorted({*reading.course.rules.cups, *(cup for row in rows for cup in row.chips)}, reverse=True)
    values = {
        "rows": rows,
        "cups": cups,
        "problems": grid.by_place(reading.problems),
        "later": [each for each in reading.problems if each.row.place in later],
    }
    return render_template("import/correct.html", upload_id=upload_id, decisions=decisions, **values), 422


@blueprint.get("")
def show() -> ResponseReturnValue:
    return render_template("import/upload.html")


@blueprint.post("")
def upload() -> ResponseReturnValue:
    try:
        filename, data = uploaded_file()
        reading = _read(filename, data, Decisions())
    except Refusal as refusal:
        return render_template("import/upload.html", problem=explain(refusal)), status_of(refusal)
    if not reading.problems:
        return _imported(reading)
    upload_id = room().store.add_upload(filename, data, now(), timestamp(datetime.now(UTC) - _KEPT_FOR))
    return _problems(upload_id, reading, Decisions())


@blueprint.post("/<upload_id>")
def correct(upload_id: str) -> ResponseReturnValue:
    store, decisions = room().store, grid.decisions_from(request.form)
    reading = _read(*store.upload(upload_id), decisions)
    if reading.problems:
        return _problems(upload_id, reading, decisions)
    with store.transaction():
        store.upload(upload_id)  # a form that is sent twice imports once
        store.delete_upload(upload_id)
        return _imported(reading)
