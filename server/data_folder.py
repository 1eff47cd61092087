"""The data folder: one server at a time, and the trainer key."""

import errno
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kit.refusal import Refusal
from server.database import FILE_NAME, connect, refusal_for

KEY_VARIABLE = "NIMCUPS_TRAINER_KEY"


def real_path(folder: Path) -> str:
    """Where a file manager finds the courses. Python from the Microsoft Store redirects writes, file by file."""
    return str(Path(os.path.realpath(folder / FILE_NAME)).parent)


@contextmanager
def naming_the_folder(folder: Path, *, os_errors: bool = True) -> Iterator[None]:
    """Turn whatever goes wrong with the folder into one refusal that names it."""
    try:
        yield
    except (Refusal, sqlite3.Error, OSError) as error:
        cause = refusal_for(error) if isinstance(error, sqlite3.Error) else error
        if isinstance(cause, OSError):
            if not os_errors:
                raise
            codes = {errno.ENOSPC: "cannot_save", errno.EFBIG: "cannot_save", errno.EDQUOT: "cannot_save"}
            cause = Refusal(codes.get(cause.errno or 0, "read_only"))
        if cause is None:
            raise
        raise Refusal("in_folder", folder=real_path(folder), cause=cause) from None


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """SQLite's file lock works on every system, and ends with the process however that ends."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    with closing(connect(folder / "serving.lock", "rwc")) as lock:
        try:
            lock.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Refusal("already_running") from None
            raise
        yield


def trainer_key(folder: Path) -> str:
    if given := os.environ.get(KEY_VARIABLE, "").strip():
        return given
    path = folder / "trainer-key"
    if not (path.exists() and path.read_bytes().strip()):
        path.touch(0o600)
        path.write_text(secrets.token_urlsafe(24) + "\n", encoding="utf-8")
    return path.read_text(encoding="utf-8-sig", errors="replace").strip()
