import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from server import database
from server.app import create_app
from server.store import Store
from tests.games import FIXTURES
from tests.live import KEY

TRAINER = {"Authorization": f"Bearer {KEY}"}


@pytest.fixture
def released(tmp_path):
    return shutil.copyfile(FIXTURES / "database-version-1.sqlite3", tmp_path / "old.sqlite3")


def test_a_database_of_version_one_opens_whole(released):
    with closing(Store(released)) as store:
        client = create_app(store, KEY).test_client()
        beads, course = client.get("/api/v1/courses", headers=TRAINER).json["items"]
        assert beads["rules"]["learning"] == "beads"
        export = client.get(f"/api/v1/courses/{course['id']}/export.json", headers=TRAINER).json
        assert export == json.loads((FIXTURES / "export-format-1.json").read_bytes())
        headers = {"Authorization": "Bearer C3N39XKK", "Idempotency-Key": "first-tap"}
        state = client.post(
            "/api/v1/tables/me/events", json={"type": "draw", "cup": 10, "chip": 2}, headers=headers
        ).json
        assert (state["version"], state["cups"]["7"]) == (9, {"1": 2, "2": 1, "3": 0})


def with_migration(monkeypatch, tmp_path, sql):
    script = tmp_path / "next.sql"
    script.write_text(sql, encoding="utf-8")
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, script])


def test_a_migration_runs_once_after_a_backup(released, tmp_path, monkeypatch):
    with_migration(monkeypatch, tmp_path, "ALTER TABLE courses ADD COLUMN room TEXT;")
    for _ in range(2):
        with closing(Store(released)) as store:
            assert len(store.courses(5)) == 2
    with closing(sqlite3.connect(tmp_path / "before-upgrade-from-1.sqlite3")) as backup:
        assert backup.execute("SELECT count(*), (SELECT * FROM pragma_user_version) FROM courses").fetchone() == (2, 1)


def test_a_failed_migration_changes_nothing(released, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(sqlite3.OperationalError):
        with_migration(patch, tmp_path, "DELETE FROM courses; NONSENSE;")
        Store(released)
    with closing(Store(released)) as store:
        assert len(store.courses(5)) == 2
