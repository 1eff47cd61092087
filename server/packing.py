"""Log entries in the form that they are stored in, in compressed batches.

Unpickling a large log as objects would stall every thread of the server. Packed, it is a few short strings of bytes.
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kit.course import Entry, TableLog
from kit.events import event_as_json, event_from_json

BATCH = 400  # events that are read, written or deleted between two taps
Row = tuple[int, str | None, str]  # seq, at, and the event as JSON


def as_row(entry: Entry) -> Row:
    return entry.seq, entry.at, json.dumps(event_as_json(entry.event))


def in_batches(entries: Sequence[Entry]) -> Iterator[list[Row]]:
    if isinstance(entries, _Packed):
        return (json.loads(zlib.decompress(batch)) for batch in entries.batches)
    return ([as_row(entry) for entry in entries[start : start + BATCH]] for start in range(0, len(entries), BATCH))


@dataclass(frozen=True)
class _Packed(Sequence[Entry]):
    """Reads like the entries themselves, which are unpacked only if somebody looks at one."""

    batches: tuple[bytes, ...]
    length: int

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, index: Any) -> Any:
        return self._entries[index]

    @cached_property
    def _entries(self) -> tuple[Entry, ...]:
        rows = (row for batch in in_batches(self) for row in batch)
        return tuple(Entry(seq, at, event_from_json(json.loads(event))) for seq, at, event in rows)


def pickled_packed(log: TableLog) -> tuple[Any, ...]:
    """How a worker pickles a table's log."""
    batches = tuple(zlib.compress(json.dumps(rows).encode(), 1) for rows in in_batches(log.entries))
    return TableLog, (log.name, log.kind, _Packed(batches, len(log.entries)), log.id)
