"""Signing in and out."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kit.refusal import Refusal
from printables.refusals import explain
from server.web import access
from server.web.errors import status_of

blueprint = Blueprint("login", __name__)


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    return {"status": "ok"}


@blueprint.route("/login", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    """Redirects at once, so that the key does not stay in the address bar of a projected browser."""
    if "key" not in request.values:
        return render_template("login.html")
    try:
        access.check_key(request.values["key"].strip())
    except Refusal as refusal:
        if request.method == "GET":
            flash(explain(refusal), "problem")
            return redirect(url_for(".sign_in"), 303)
        return render_template("login.html", problem=explain(refusal)), status_of(refusal)
    access.sign_in()
    if (course := request.values.get("course", "")).isalnum():
        return redirect(url_for("course.show", course_id=course), 303)
    return redirect(url_for("courses.home"), 303)
