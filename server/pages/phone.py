"""The operator's page. The code in the link is the proof, so it needs no cookie and no CSRF token."""

import secrets
from time import monotonic
from typing import Any

from flask import Blueprint, Response, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.routing import BaseConverter

from kit.events import Outcome
from kit.play import practice_moves
from kit.refusal import Refusal
from kit.strength import trained
from kit.table import Table, advance, check_cup_can_come
from printables.instructions import event_name, instruction
from printables.refusals import explain
from server import languages
from server.access import signed_in, table_with
from server.cookies import remember
from server.errors import status_of
from server.inputs import whole
from server.polling import stamp, unless_unchanged, wants_fragment
from server.precedence import tapping
from server.recording import record
from server.records import CourseRecord, TableRecord
from server.room import room
from server.taps import wish_from

blueprint = Blueprint("phone", __name__)
_COOKIE = "nimcups_table"
_OUTCOMES = {"won": Outcome("machine"), "lost": Outcome("human")}


class _Target(BaseConverter):
    """What a label or the table card stands for: a cup's number, or an outcome."""

    regex = "(?:won|lost|[0-9]{1,3})"

    def to_python(self, value: str) -> int | str:
        return value if value in _OUTCOMES else int(value)


blueprint.record_once(lambda state: state.app.url_map.converters.update(target=_Target))


def _arrive(code: str) -> tuple[CourseRecord, TableRecord]:
    table = table_with(code)
    course = room().store.course(table.course_id)
    languages.choose(fallback=course.language)
    if not signed_in():
        room().phones_seen[table.code] = monotonic()
    return course, table


def _tag(course: CourseRecord, table: TableRecord, state: Table) -> str:
    return stamp(table.id, table.name, state.version, course.closed)


def _screen(course: CourseRecord, table: TableRecord, state: Table, status: int = 200, **shown: Any) -> Response:
    rules, practice = course.rules, table.kind == "practice"
    # A cup that should be empty is offered too: a chip may turn up in it.
    cups = [cup for cup in state.next_positions if rules.has_cup(cup)]
    values = {
        "view": "play",
        "cups": cups,
        "all_cups": cups,
        "winners": state.next_winners,
        "takes": practice_moves(state) if practice else (),
        "instruction": instruction(state, hands=not practice),
        "undo": state.latest and event_name(state.latest),
        "trained": not state.draws and state.games > 0 and trained(rules, state.cups),
        "key": secrets.token_urlsafe(12),
        "tag": _tag(course, table, state),
        "home": url_for(".show", code=table.code),
    }
    template = "phone/screen.html" if wants_fragment() else "phone/page.html"
    response = make_response(
        render_template(template, course=course, table=table, state=state, **values | shown), status
    )
    response.set_etag(str(values["tag"]))
    response.headers["X-Screen"] = "1"  # tells the script that this is our answer, and not a Wi-Fi portal's
    if request.cookies.get(_COOKIE) != table.code and not wants_fragment():
        remember(response, _COOKIE, table.code)
    return response


def _state(course: CourseRecord, table: TableRecord) -> Table:
    return room().store.state(table, course.rules)


@blueprint.get("/t/<code>")
def show(code: str) -> ResponseReturnValue:
    course, table = _arrive(code)
    state = _state(course, table)
    return unless_unchanged(_tag(course, table, state), lambda: _screen(course, table, state))


@blueprint.get("/t/<code>/<target:target>")
def scanned(code: str, target: int | str) -> ResponseReturnValue:
    """Only the scanned cup or outcome. If it cannot come next: what is missing, above the buttons that log it."""
    course, table = _arrive(code)
    state = _state(course, table)
    try:
        if isinstance(target, str):
            advance(state, _OUTCOMES[target])
            return _screen(course, table, state, cups=[], winners=[_OUTCOMES[target].winner])
        check_cup_can_come(state, target)
    except Refusal as refusal:
        return _screen(course, table, state, problem=explain(refusal))
    return _screen(course, table, state, cups=[target], winners=[] if target in state.next_cups else ["human"])


@blueprint.get("/t/<code>/more")
def more(code: str) -> ResponseReturnValue:
    course, table = _arrive(code)
    return _screen(course, table, _state(course, table), view="more")


@blueprint.get("/t/<code>/recount/<target:cup>")
def recount(code: str, cup: int | str) -> ResponseReturnValue:
    course, table = _arrive(code)
    if cup not in course.rules.cups:
        raise Refusal("not_found")
    return _screen(course, table, _state(course, table), view="recount", cup=cup)


@blueprint.post("/t/<code>")
@tapping()
def tap(code: str) -> ResponseReturnValue:
    course, table = _arrive(code)
    form = request.form
    try:
        if not all(form.get(name) for name in ("key", "table", "version")):
            raise Refusal("bad_request")
        if form["table"] != table.id:
            raise Refusal("old_class")
        wish = wish_from(form, practice=table.kind == "practice")
        state = record(room().store, table.id, wish, form["key"], whole(form, "version", 0))
    except Refusal as refusal:
        table = room().store.table(table.id)
        return _screen(course, table, _state(course, table), status_of(refusal), **_way_out(course, refusal))
    return _screen(course, table, state) if wants_fragment() else redirect(url_for(".show", code=table.code), 303)


def _way_out(course: CourseRecord, refusal: Refusal) -> dict[str, Any]:
    if refusal.code == "chip_gone":
        return {"view": "mend", **refusal.values}
    cups = {f"recount {cup}": cup for cup in course.rules.cups}
    if (status_of(refusal) == 422 or refusal.code == "stale_version") and (
        cup := cups.get(request.form.get("tap", ""))
    ):
        return {"view": "recount", "cup": cup, "problem": explain(refusal)}
    return {"problem": explain(refusal)}


@blueprint.get("/q", defaults={"target": None})
@blueprint.get("/q/<target:target>")
def remembered(target: int | str | None) -> ResponseReturnValue:
    """A label printed without a course. The bare link always asks, so that a phone can change tables."""
    typed = request.args.get("code")
    code = typed or (request.cookies.get(_COOKIE) if target is not None else None)
    try:
        if code:
            code = table_with(code).code
            return redirect(
                url_for(".show", code=code) if target is None else url_for(".scanned", code=code, target=target), 303
            )
    except Refusal as refusal:
        if typed:
            return render_template("phone/ask.html", problem=explain(refusal)), status_of(refusal)
    return render_template("phone/ask.html")
