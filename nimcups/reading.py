"""A score sheet or an export named on the command line."""

from collections.abc import Sequence
from pathlib import Path

import click

from kit import limits
from kit.course import CourseLog
from kit.refusal import Refusal
from kit.rules import Rules
from printables.refusals import explain
from printables.sheets.games import Decisions, places
from printables.sheets.reading import read_course

SHEET = click.Path(exists=True, dir_okay=False, path_type=Path)


def read_file(
    file: Path, rules: Rules | None, skip: Sequence[str] = (), accept: Sequence[str] = (), way_out: str = ""
) -> CourseLog:
    with file.open("rb") as opened:
        data = opened.read(limits.UPLOAD_BYTES + 1)
    reading = read_course(data, file.name, rules, Decisions(places(skip), places(accept)))
    if reading.problems:
        problems = (problem.words() for problem in reading.problems)
        raise click.ClickException("\n".join([explain(Refusal("sheet_has_problems")), *problems, way_out]).strip())
    return reading.course
