"""A score sheet or an export named on the command line."""

from collections.abc import Sequence
from pathlib import Path

import click

from kit import limits
from kit.refusal import Refusal
from kit.rules import Rules
from printables.refusals import explain
from printables.sheets.games import Decisions, places
from printables.sheets.reading import Reading, read_course
from printables.words import _

SHEET = click.Path(exists=True, dir_okay=False, path_type=Path)


def read_file(
    file: Path, rules: Rules | None, skip: Sequence[str] = (), accept: Sequence[str] = (), way_out: str = ""
) -> Reading:
    """Prints the warnings on standard error, since an unread column may also be why a game cannot be played."""
    with file.open("rb") as opened:
        data = opened.read(limits.UPLOAD_BYTES + 1)
    reading = read_course(data, file.name, rules, Decisions(places(skip), places(accept)))
    for warning in reading.warnings:
        click.echo(_("Warning: {text}", text=warning), err=True)
    if reading.problems:
        problems = (problem.words() for problem in reading.problems)
        raise click.ClickException("\n".join([explain(Refusal("sheet_has_problems")), *problems, way_out]).strip())
    return reading
