"""Install Cups and Chips into .venv if needed, then run it: `python3 run.py [ARGUMENTS]` or `python3 run.py test`."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
CHECKS = (
    ["ruff", "check"],
    ["ruff", "format", "--check"],
    ["mypy", "--strict"],
    ["pytest", "-n", "auto", "--dist", "worksteal"],
)


def install(extra: str) -> None:
    """Install once, and again whenever the requirements change or the folder moves."""
    stamp = VENV / f"installed{extra}"
    wanted = hashlib.sha256((HERE / "pyproject.toml").read_bytes() + os.fsencode(HERE)).digest()
    if Path(PYTHON).exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing Cups and Chips. This needs the internet once, and takes a minute or two.", file=sys.stderr)
    has_pip = Path(PYTHON).exists() and subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode == 0
    if not has_pip and subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
        sys.exit("Could not make the .venv folder. On Debian or Ubuntu, install python3-venv and try again.")
    if subprocess.call([PYTHON, "-m", "pip", "install", "-q", "-e", f".{extra}"], cwd=HERE, stdout=sys.stderr):
        sys.exit("The installation failed, as shown above. Check the internet connection and try again.")
    stamp.write_bytes(wanted)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is the one that an older Python will meet
        sys.exit("Cups and Chips needs Python 3.11 or later: https://www.python.org/downloads/")
    if arguments[:1] == ["test"]:
        install("[test]")
        CHECKS[-1].extend(arguments[1:])
        return max(subprocess.call([PYTHON, "-m", *check], cwd=HERE) != 0 for check in CHECKS)
    install("")
    # -P keeps a file in the working directory, such as server.py, from standing in for one of ours.
    command = [PYTHON, "-P", "-m", "nimcups", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:
        return subprocess.call(command)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(int(main(sys.argv[1:])))
