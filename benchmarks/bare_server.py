"""The baseline for a tap: Flask and waitress with our settings, committing one SQLite row."""

import sqlite3
import sys
from pathlib import Path
from threading import Lock
from typing import Any

from flask import Flask, request
from waitress.server import create_server

from server.serving import SETTINGS


def main() -> None:
    folder = Path(sys.argv[sys.argv.index("--data") + 1])
    folder.mkdir()
    database, lock = sqlite3.connect(folder / "bare.sqlite3", check_same_thread=False), Lock()
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE taps (tap TEXT)")
    app = Flask(__name__)

    @app.post("/t/<code>")
    def tap(code: str) -> str:
        with lock, database:
            database.execute("INSERT INTO taps VALUES (?)", (request.form["tap"],))
        return "saved"

    @app.get("/<kind>/<code>")
    def poll(kind: str, code: str) -> tuple[str, int]:
        return "", 304

    server: Any = create_server(app, host="127.0.0.1", port=0, **SETTINGS)
    print(f"http://127.0.0.1:{server.effective_port}/login?ready", flush=True)
    server.run()


if __name__ == "__main__":
    main()
