"""The lab page: a small training run for the class to watch."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from printables.words.lab import encoding_title
from server import worker
from server.jobs import documents
from server.room import room
from server.web.inputs import choice

blueprint = Blueprint("lab", __name__, url_prefix="/courses/<course_id>")
# Only these can be asked for, which bounds a run to about a second.
_SIZES, _LAYERS, _ENCODINGS = ("7", "15", "20", "31"), ("1", "2", "3"), ("raw", "binary")


@blueprint.get("/lab")
def show(course_id: str) -> ResponseReturnValue:
    course, given = room().store.course(course_id), request.args
    size, layers = choice(given, "max", _SIZES, "20"), choice(given, "layers", _LAYERS, "2")
    encoding = choice(given, "encoding", _ENCODINGS, "raw")
    run = (
        worker.run("documents", documents.lab_run, int(size), int(layers), encoding, keep=True)
        if "encoding" in given
        else None
    )
    choices = {"sizes": _SIZES, "depths": _LAYERS, "encodings": {each: encoding_title(each) for each in _ENCODINGS}}
    return render_template("lab.html", course=course, run=run, size=size, layers=layers, encoding=encoding, **choices)
