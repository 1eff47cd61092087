"""The form that looks like the score sheet. A row's fields are named after its place, as in "4:7" for row 4, cup 7."""

from collections.abc import Mapping
from typing import Any

from werkzeug.datastructures import MultiDict

from kit.rules import Rules
from printables.sheets.games import Decisions, Problem
from printables.sheets.rows import Row
from printables.sheets.vocabulary import is_blank

_LONGEST = 40
_NEW_ROWS_SHOWN = 100


def rows_from(form: "MultiDict[str, str]") -> dict[str, Row]:
    cells: dict[str, dict[str, str]] = {place: {} for place in form.getlist("row")}
    for name, text in form.items():
        place, _, column = name.rpartition(":")
        if place in cells and not is_blank(text):
            cells[place][column] = text.strip()[:_LONGEST]
    return {place: _row(place, given) for place, given in cells.items()}


def _row(place: str, given: Mapping[str, str]) -> Row:
    chips = {int(column): text for column, text in given.items() if column.isdecimal() and len(column) < 4}
    return Row(place, given.get("game", ""), chips, given.get("winner", ""), discarded=given.get("discarded", ""))


def decisions_from(form: "MultiDict[str, str]") -> Decisions:
    rows = rows_from(form)
    skip, accept = ({place for place in rows if form.get(f"{place}:do") == wish} for wish in ("skip", "accept"))
    return Decisions(skip, accept, rows)


def by_place(problems: list[Problem]) -> dict[str, Problem]:
    return {problem.row.place: problem for problem in problems}


def correction_values(problems: list[Problem], rules: Rules, decisions: Decisions) -> dict[str, Any]:
    """What `import/correct.html` shows. Earlier corrections stay in the form, since it is all that holds them."""
    new = [problem for problem in problems if problem.row.place not in decisions.corrected]
    rows = [*decisions.corrected.values(), *(problem.row for problem in new[:_NEW_ROWS_SHOWN])]
    return {
        "rows": rows,
        "cups": sorted({*rules.cups, *(cup for row in rows for cup in row.chips)}, reverse=True),
        "problems": by_place(problems),
        "later": new[_NEW_ROWS_SHOWN:],
        "decisions": decisions,
    }
