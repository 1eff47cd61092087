"""Any file of ours as a course."""

import re
from dataclasses import dataclass

from kit import limits
from kit.course import KINDS, CourseLog, Kind, TableLog, check_size, check_table_count, checked_name, untimed
from kit.refusal import Refusal
from kit.rules import Rules
from kit.table import new_table
from printables.rule_words import game_summary
from printables.sheets import vocabulary
from printables.sheets.games import MOST_PROBLEMS, Decisions, Problem, play_rows
from printables.sheets.json_export import course_from_json
from printables.sheets.rows import Row, Sheet, read_sheet
from printables.words import _, current_language

_JSON = re.compile(rb'(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*[{\[][\s\0]*["{}\[\]]')


@dataclass(frozen=True)
class Reading:
    course: CourseLog  # without the games that have problems: import it only if there are none
    problems: list[Problem]


def read_course(data: bytes, filename: str, rules: Rules | None = None, decisions: Decisions | None = None) -> Reading:
    if len(data) > limits.UPLOAD_BYTES:
        raise Refusal("upload_too_large", limit=limits.UPLOAD_BYTES // 2**20)
    if _JSON.match(data[:1000]):
        course = course_from_json(data)
        _agreed(course.rules, rules)
        return Reading(course, [])
    sheet = read_sheet(data)
    rules = _agreed(sheet.rules, rules)
    _check_columns(sheet, rules)
    by_table: dict[str, list[Row]] = {}
    for row in sheet.rows:
        by_table.setdefault(table_key(row.table), []).append(row)
        check_table_count(len(by_table))
    tables, problems = [], list[Problem]()
    for rows in by_table.values():
        events, found = play_rows(new_table(rules), rows, decisions or Decisions())
        tables.append(TableLog(_table_name(rows[0].table), _kind(rows), untimed(events)))
        check_size([len(table.entries) for table in tables])
        problems = (problems + found)[:MOST_PROBLEMS]
    if not tables:
        raise Refusal("no_games")
    return Reading(CourseLog(_course_name(filename), rules, tuple(tables), current_language()), problems)


def table_key(name: str) -> str:
    """Names that differ only in case and spacing are one table."""
    return " ".join(name.casefold().split())


def _agreed(in_file: Rules | None, given: Rules | None) -> Rules:
    if in_file and given and in_file != given:
        raise Refusal("rules_differ", rules=game_summary(in_file))
    return in_file or given or Rules()


def _check_columns(sheet: Sheet, rules: Rules) -> None:
    """One message for a sheet of another game, instead of one for each of its rows."""
    used = {cup for row in sheet.rows for cup in row.chips}
    highest = rules.stones - (rules.first == "human")
    if used and (max(used) > rules.stones or max(sheet.cups) < highest):
        raise Refusal("sheet_of_other_rules", high=max(sheet.cups), rules=game_summary(rules))


def _table_name(text: str) -> str:
    return checked_name(" ".join(text.splitlines())) if text else _("Table {number}", number=1)


def _kind(rows: list[Row]) -> Kind:
    """A table with any simulated or practice row is never real."""
    said = {vocabulary.plain(row.kind) for row in rows}
    return next((kind for kind in reversed(KINDS) if kind in said), "real")


def _course_name(filename: str) -> str:
    stem = re.split(r"[/\\]", filename)[-1].rsplit(".", 1)[0]
    return "".join(filter(str.isprintable, stem))[: limits.NAME_LENGTH].strip() or _("Course")
