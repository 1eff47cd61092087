"""The bundle's program: the nimcups command, made fit for a double click."""

import multiprocessing
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path


def _restore_library_path() -> None:
    """On Linux, the browser would otherwise load the bundle's libraries in place of the system's."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that each worker sets it up again


def _keep_font_list() -> None:
    """PyInstaller gives matplotlib a new folder in every process, so each would search the system's fonts again."""
    with suppress(OSError):
        (folder := user_cache_path("nimcups", appauthor=False) / "matplotlib").mkdir(parents=True, exist_ok=True)
        Path(os.environ["MPLCONFIGDIR"]).rmdir()
        os.environ["MPLCONFIGDIR"] = str(folder)


def _run() -> int | str | None:
    try:
        from nimcups.cli import main

        main()
    except SystemExit as end:
        return end.code
    except Exception:
        traceback.print_exc()
        return 1
    return 0


def main() -> None:
    _keep_font_list()
    multiprocessing.freeze_support()  # a worker is this program too, and goes no further
    _restore_library_path()
    failure = _run()
    double_clicked = len(sys.argv) == 1 and sys.stdin and sys.stdin.isatty()
    if failure and double_clicked:
        with suppress(EOFError, KeyboardInterrupt):
            input("\nPress Enter to close this window.")
    sys.exit(failure)


if __name__ == "__main__":
    main()
