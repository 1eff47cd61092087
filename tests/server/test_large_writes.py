"""Imports, uploads and deletions go in batches, with taps in between, and still happen whole or not at all."""

import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from kit.course import CourseLog, Entry, TableLog, untimed
from kit.events import Recount
from kit.refusal import Refusal
from kit.rules import Rules
from printables.sheets.json_export import course_as_json
from server import actions, packing
from server import store as storing
from server.caching import Cache
from server.packing import BATCH
from server.store import Store

EVENTS = [Recount(2, {1: number + 1}) for number in range(2 * BATCH + 1)]
LARGE = CourseLog("Large", Rules(), (TableLog("One", "real", untimed(EVENTS)),))


def stored_events(store):
    with closing(sqlite3.connect(store.path)) as connection:
        return connection.execute("SELECT count(*) FROM events").fetchone()[0]


def in_each_pause(monkeypatch, look):
    """What another thread finds whenever a long write gives way."""
    found = []

    def pause():
        other = ThreadPoolExecutor(1)
        found.append(other.submit(look).result(20))
        other.shutdown()

    for module in (actions, storing):
        monkeypatch.setattr(module, "give_way", pause)
    return found


def test_taps_land_during_an_import_and_a_deletion_and_nobody_sees_half_a_course(api, store, new_course, monkeypatch):
    link = f"/api/v1/tables/{new_course()['tables'][0]['id']}/events"

    def tap():
        status = api.post(link, json={"type": "recount", "cup": 2, "chips": {"1": 1}}).status_code
        return status, [course.name for course in store.courses(5)]

    found = in_each_pause(monkeypatch, tap)
    course = actions.import_course(store, LARGE)
    assert [entry.event for entry in store.log(course.id).tables[0].entries] == EVENTS
    store.delete_course(course.id)
    assert found == [(201, ["Morning class"])] * 6
    assert stored_events(store) == 6


def test_the_server_stores_an_import_without_unpacking_its_events(api, store, monkeypatch):
    for conversion in ("Entry", "as_row"):
        monkeypatch.setattr(packing, conversion, lambda *values: pytest.fail("unpacked"))
    made = api.post("/api/v1/courses/import", data={"file": (io.BytesIO(course_as_json(LARGE)), "large.json")})
    assert store.entries(made.json["tables"][0]["id"]) == list(untimed(EVENTS))


def test_a_packed_log_reads_like_the_entries():
    make, arguments = packing.pickled_packed(LARGE.tables[0])
    entries = make(*arguments).entries
    assert (len(entries), entries[-1]) == (len(EVENTS), Entry(len(EVENTS), None, EVENTS[-1]))
    assert tuple(entries) == untimed(EVENTS)


@pytest.mark.parametrize(("fault", "left"), [(MemoryError, 0), (SystemExit, BATCH)])
def test_an_import_that_breaks_off_is_erased_at_once_or_at_the_next_start(store, monkeypatch, fault, left):
    def break_off():
        raise fault

    monkeypatch.setattr(actions, "give_way", break_off)
    with pytest.raises(fault):
        actions.import_course(store, LARGE)
    assert (store.courses(5), stored_events(store)) == ([], left)
    with closing(Store(store.path)) as restarted:
        assert (restarted.courses(5), stored_events(restarted)) == ([], 0)


def test_a_large_upload_is_found_whole_or_not_at_all(store, monkeypatch):
    data = Random(0).randbytes(600_000)
    upload = store.add_upload("large.csv", data, "2026", "2025")
    assert store.upload(upload) == ("large.csv", data)

    def look():
        with monkeypatch.context() as patch, pytest.raises(Refusal, match="not_found"):
            patch.setattr(storing, "give_way", int)
            store.upload(upload)

    pauses = in_each_pause(monkeypatch, look)
    store.delete_upload(upload)
    assert len(pauses) == 3


def test_a_deleted_course_leaves_the_memory(app, api, store, trainer, new_course):
    course, room = new_course(played=["10:2 5:1 lost"], tables=13), app.extensions["room"]
    table = store.tables(course["id"])[0]
    app.test_client().get(f"/t/{table.code}")
    app.test_client().get(course["board"], headers={"X-Fragment": "1"})
    trainer.get(course["page"], headers={"X-Fragment": "1"})
    caches = [
        cache for owner in (room, room.forecaster, store) for cache in vars(owner).values() if isinstance(cache, Cache)
    ]
    assert len(caches) >= 6 and all(map(len, caches))
    assert api.delete(f"/api/v1/courses/{course['id']}").status_code == 204
    assert sum(map(len, caches)) == 0


def test_a_cache_drops_what_was_used_longest_ago():
    cache = Cache(2)
    cache["a"], cache["b"] = 1, 2
    cache.get("a")
    cache["c"] = 3
    assert [cache.get(key) for key in "abc"] == [1, None, 3]
