"""All the SQL."""

import json
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import lru_cache, reduce
from itertools import takewhile
from pathlib import Path
from threading import RLock
from typing import Any

from kit.course import CourseLog, Entry, Kind, TableLog
from kit.events import Event, event_as_json, event_from_json
from kit.refusal import Refusal
from kit.rules import Rules, rules_from_json
from kit.table import Table, advance, new_table
from server import database
from server.records import BOARD_CODE_LENGTH, CourseRecord, TableRecord, new_code, new_id

_FOLDS_KEPT = 400
_COURSES = """SELECT number, id, name, rules, language, created_at, board_code, closed, joining, revealed,
    printed_address, previous_id FROM courses"""
_VERSION = "(SELECT coalesce(max(seq), 0) FROM events WHERE table_id = tables.id)"
_TABLES = f"SELECT id, course_id, name, kind, code, {_VERSION} FROM tables"
_CHANGEABLE = {
    "courses": {"name", "language", "board_code", "closed", "joining", "revealed", "printed_address", "previous_id"},
    "tables": {"name", "code"},
}


@lru_cache(maxsize=256)
def _rules(text: str) -> Rules:
    return rules_from_json(json.loads(text))


@lru_cache(maxsize=4096)
def _event(text: str) -> Event:
    return event_from_json(json.loads(text))


def _course(row: Any) -> CourseRecord:
    number, id, name, rules, language, created_at, board_code, closed, joining, revealed, address, previous = row
    flags = bool(closed), bool(joining), bool(revealed)
    return CourseRecord(number, id, name, _rules(rules), language, created_at, board_code, *flags, address, previous)


class Store:
    """One connection behind one lock: SQLite has a single writer anyway, and the reads here are tiny.

    Whole logs are read by worker processes, each through a read-only store of its own.
    """

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self._connection = database.connect(path, "ro") if read_only else database.open_for_writing(path)
        self._begin = "BEGIN" if read_only else "BEGIN IMMEDIATE"
        self._lock = RLock()
        self._folds: OrderedDict[str, Table] = OrderedDict()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._lock:
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute(self._begin)
            changes = self._connection.total_changes
            try:
                yield
                self._connection.execute("COMMIT")
            except BaseException:
                if self._connection.total_changes != changes:
                    self._folds.clear()  # they may hold events that were never saved
                self._connection.rollback()
                raise

    def _rows(self, sql: str, *values: object) -> list[Any]:
        with self._lock:
            return self._connection.execute(sql, values).fetchall()

    def _change(self, table: str, id: str, changes: dict[str, object]) -> None:
        if not changes.keys() <= _CHANGEABLE[table]:
            raise ValueError(changes.keys())
        if changes:
            self._rows(
                f"UPDATE {table} SET {', '.join(f'{key} = ?' for key in changes)} WHERE id = ?", *changes.values(), id
            )

    # Settings

    def setting(self, name: str) -> str | None:
        return next((row[0] for row in self._rows("SELECT value FROM settings WHERE name = ?", name)), None)

    def set_setting(self, name: str, value: str) -> None:
        self._rows("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)

    # Courses

    def course(self, id: str) -> CourseRecord:
        for row in self._rows(f"{_COURSES} WHERE id = ?", id):
            return _course(row)
        raise Refusal("not_found")

    def course_by_board(self, code: str) -> CourseRecord | None:
        return next(map(_course, self._rows(f"{_COURSES} WHERE board_code = ?", code)), None)

    def course_after(self, id: str) -> CourseRecord | None:
        return next(map(_course, self._rows(f"{_COURSES} WHERE previous_id = ?", id)), None)

    def courses(self, limit: int, before: int | None = None, rules: Rules | None = None) -> list[CourseRecord]:
        """Newest first."""
        where = "(? IS NULL OR number < ?) AND (? IS NULL OR rules = ?)"
        text = rules and json.dumps(rules.as_json())
        rows = self._rows(f"{_COURSES} WHERE {where} ORDER BY number DESC LIMIT ?", before, before, text, text, limit)
        return [_course(row) for row in rows]

    def add_course(self, name: str, rules: Rules, language: str, created_at: str) -> CourseRecord:
        values = id, *_ = new_id(), name, json.dumps(rules.as_json()), language, created_at, new_code(BOARD_CODE_LENGTH)
        self._rows(
            "INSERT INTO courses (id, name, rules, language, created_at, board_code) VALUES (?, ?, ?, ?, ?, ?)", *values
        )
        return self.course(id)

    def change_course(self, id: str, **changes: object) -> None:
        self._change("courses", id, changes)

    def delete_course(self, id: str) -> None:
        self._rows("DELETE FROM courses WHERE id = ?", id)

    # Tables

    def table(self, id: str) -> TableRecord:
        for row in self._rows(f"{_TABLES} WHERE id = ?", id):
            return TableRecord(*row)
        raise Refusal("not_found")

    def table_by_code(self, code: str) -> TableRecord | None:
        return next((TableRecord(*row) for row in self._rows(f"{_TABLES} WHERE code = ?", code)), None)

    def tables(self, course_id: str) -> list[TableRecord]:
        return [TableRecord(*row) for row in self._rows(f"{_TABLES} WHERE course_id = ? ORDER BY number", course_id)]

    def add_table(self, course_id: str, name: str, kind: Kind, code: str | None = None) -> TableRecord:
        values = id, *_ = new_id(), course_id, name, kind, code or self.unused_code()
        self._rows("INSERT INTO tables (id, course_id, name, kind, code) VALUES (?, ?, ?, ?, ?)", *values)
        return self.table(id)

    def change_table(self, id: str, **changes: object) -> None:
        self._change("tables", id, changes)

    def unused_code(self) -> str:
        while self.table_by_code(code := new_code()):
            pass
        return code

    # Events

    def event_count(self, course_id: str) -> int:
        return int(self._rows(f"SELECT total({_VERSION}) FROM tables WHERE course_id = ?", course_id)[0][0])

    def entries(self, table_id: str, after: int = 0, limit: int = -1) -> list[Entry]:
        sql = "SELECT seq, at, event FROM events WHERE table_id = ? AND seq > ? ORDER BY seq LIMIT ?"
        return [Entry(seq, at, _event(event)) for seq, at, event in self._rows(sql, table_id, after, limit)]

    def request_with_key(self, table_id: str, key: str) -> str | None:
        sql = "SELECT request FROM events INDEXED BY events_by_key WHERE table_id = ? AND key = ?"
        return next((row[0] for row in self._rows(sql, table_id, key)), None)

    def request_ending_at(self, table_id: str, seq: int) -> tuple[str | None, int]:
        """The text of the request whose last event this is, and how many events that request logged.

        They share one time, and only the last has the key. Without a key or a time, an event stands alone.
        """
        sql = "SELECT at, request FROM events WHERE table_id = ? AND seq <= ? ORDER BY seq DESC"
        with self._lock, closing(self._connection.execute(sql, (table_id, seq))) as rows:
            at, request = next(rows, (None, None))
            if at is None or request is None:
                return None, 1
            return request, 1 + len(list(takewhile(lambda row: row == (at, None), rows)))

    def append(
        self, table_id: str, entries: Iterable[Entry], key: str | None = None, request: str | None = None
    ) -> None:
        rows: list[tuple[object, ...]] = [
            (table_id, entry.seq, entry.at, json.dumps(event_as_json(entry.event)), None, None) for entry in entries
        ]
        if rows and key is not None:
            rows[-1] = (*rows[-1][:4], key, request)
        with self._lock:
            self._connection.executemany("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", rows)

    def state(self, table: TableRecord, rules: Rules) -> Table:
        """The fold of a table's log, no older than the record. The last one is kept, so only new events are folded."""
        with self._lock:
            state = self._folds.get(table.id) or new_table(rules)
            if state.version < table.version:
                state = reduce(advance, (entry.event for entry in self.entries(table.id, state.version)), state)
            self.keep(table.id, state)
            return state

    def keep(self, table_id: str, state: Table) -> None:
        with self._lock:
            self._folds[table_id] = state
            self._folds.move_to_end(table_id)
            if len(self._folds) > _FOLDS_KEPT:
                self._folds.popitem(last=False)

    def log(self, course_id: str) -> CourseLog:
        with self.transaction():
            course = self.course(course_id)
            tables = [
                TableLog(each.name, each.kind, tuple(self.entries(each.id)), each.id) for each in self.tables(course_id)
            ]
        return CourseLog(course.name, course.rules, tuple(tables), course.language, course.created_at, course.id)

    # Uploads

    def add_upload(self, filename: str, data: bytes, at: str, forget_before: str) -> str:
        with self.transaction():
            self._rows("DELETE FROM uploads WHERE at < ?", forget_before)
            self._rows("INSERT INTO uploads VALUES (?, ?, ?, ?)", id := new_id(), at, filename, data)
        return id

    def upload(self, id: str) -> tuple[str, bytes]:
        for filename, data in self._rows("SELECT filename, data FROM uploads WHERE id = ?", id):
            return filename, data
        raise Refusal("not_found")

    def delete_upload(self, id: str) -> None:
        self._rows("DELETE FROM uploads WHERE id = ?", id)
