"""Uploading a score sheet or an export, previewing it, and correcting what cannot be played."""

from datetime import UTC, datetime, timedelta
from threading import Lock

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kit.refusal import Refusal
from kit.rules import CHOICES, RANGES
from printables.refusals import explain
from printables.sheets.draw_columns import draw_columns
from printables.sheets.games import Decisions
from printables.sheets.json_export import timestamp
from printables.sheets.meanings import Meanings
from printables.sheets.preview import Preview, preview_of
from printables.sheets.reading import Reading
from printables.words import _
from server import actions, worker
from server.pages import grid, meanings_form
from server.recording import now
from server.room import room
from server.web.errors import status_of
from server.web.field_labels import explain_on_page
from server.web.inputs import rules_from_form, uploaded_file

blueprint = Blueprint("imports", __name__, url_prefix="/import")
_KEPT_FOR = timedelta(days=1)
_RULES_FIELDS = ("preset", "takes", *CHOICES, *RANGES)
_importing = Lock()


@blueprint.get("")
def show() -> ResponseReturnValue:
    return render_template("import/upload.html")


@blueprint.post("")
def upload() -> ResponseReturnValue:
    """Questions come before corrections, since one answer may cure every game."""
    decisions, meanings = Decisions(), Meanings()
    try:
        filename, data = uploaded_file()
        preview = _read(filename, data, decisions, meanings)
    except Refusal as refusal:
        return render_template("import/upload.html", problem=explain_on_page(refusal)), status_of(refusal)
    upload_id = room().store.add_upload(filename, data, now(), timestamp(datetime.now(UTC) - _KEPT_FOR))
    if preview.reading and preview.reading.problems and not preview.has_open_questions:
        return _correction_page(upload_id, preview.reading, decisions, meanings)
    return _preview_page(upload_id, preview, meanings)


@blueprint.post("/<upload_id>")
def correct(upload_id: str) -> ResponseReturnValue:
    """The course is created unless the form's `then` asks for a page, or there is something new to see."""
    form = request.form
    decisions, meanings = grid.decisions_from(form), meanings_form.meanings_from(form)
    preview = _read(*room().store.upload(upload_id), decisions, meanings)
    has_new_answers = form.get("previewed", _summary(meanings)) != _summary(meanings)
    if not preview.reading or has_new_answers or form.get("then") == "preview":
        return _preview_page(upload_id, preview, meanings)
    if preview.reading.problems:
        return _correction_page(upload_id, preview.reading, decisions, meanings)
    return _preview_page(upload_id, preview, meanings) if "then" in form else _imported(upload_id, preview.reading)


def _read(filename: str, data: bytes, decisions: Decisions, meanings: Meanings) -> Preview:
    return worker.run("documents", preview_of, data, filename, rules_from_form(request.form), decisions, meanings)


def _summary(meanings: Meanings) -> str:
    return repr(meanings_form.as_fields(meanings))


def _preview_page(upload_id: str, preview: Preview, meanings: Meanings) -> ResponseReturnValue:
    """The rules and any corrections travel on in hidden fields, since the form is all that holds them."""
    own = ("csrf_token", "then", "previewed", *meanings_form.FIELDS)
    ties = preview.rules.graph.has_ties
    page = render_template(
        "import/preview.html",
        upload_id=upload_id,
        preview=preview,
        problem=preview.obstacle and explain(preview.obstacle),
        meanings=meanings,
        column_choices=meanings_form.column_choices(draw_columns(preview.rules), ties=ties),
        winner_choices=meanings_form.winner_choices(ties=ties),
        carried=[
            *((name, value) for name, value in request.form.items(multi=True) if name not in own),
            ("previewed", _summary(meanings)),
        ],
    )
    return page, 200 if preview.reading and not preview.reading.problems else 422


def _correction_page(upload_id: str, reading: Reading, decisions: Decisions, meanings: Meanings) -> ResponseReturnValue:
    values = grid.correction_values(reading.problems, reading.course.rules, decisions)
    rules = [(name, request.form.get(name, "")) for name in _RULES_FIELDS]
    carried = [*rules, *meanings_form.as_fields(meanings), ("then", "check")]
    return render_template("import/correct.html", upload_id=upload_id, carried=carried, **values), 422


def _imported(upload_id: str, reading: Reading) -> ResponseReturnValue:
    store = room().store
    with _importing:
        store.upload(upload_id)  # a form that is sent twice imports once
        course = actions.import_course(store, reading.course)
        store.delete_upload(upload_id)
    flash(_("The course is imported."))
    return redirect(url_for("review.show", course_id=course.id), 303)
