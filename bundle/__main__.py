"""Runs PyInstaller, and zips what it made into dist/."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from printables.words import LANGUAGES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
_PACKAGES = ("kit", "printables", "server", "nimcups")
# matplotlib imports these by name, when a chart is saved.
_BACKENDS = ("agg", "pdf", "svg")
# What our libraries would use if it were there. A .venv that has run the tests holds some of it.
_LEFT_OUT = (
    *("tkinter", "IPython", "pandas", "scipy", "lxml", "yaml"),
    *("pytest", "hypothesis", "mypy", "setuptools", "pkg_resources"),
)


def _freeze(work: Path) -> Path:
    """A folder, and not one file, which would unpack itself again at every start."""
    options = [
        *("--name=nimcups", "--onedir", "--console", "--noupx", "--log-level=WARN", f"--paths={ROOT}"),
        "--recursive-copy-metadata=nimcups",  # our version, and every library's licence
        *(f"--collect-{what}={package}" for package in _PACKAGES for what in ("submodules", "data")),
        *(f"--hidden-import=matplotlib.backends.backend_{name}" for name in _BACKENDS),
        *(f"--exclude-module={name}" for name in _LEFT_OUT),
    ]
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, str(HERE / "start.py")], cwd=work):
        sys.exit("PyInstaller failed, as shown above.")
    return work / "dist" / "nimcups"


def _is_unused(path: Path) -> bool:
    """Babel's thousand other locales, and second names for libraries that their wheels find by themselves."""
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem.split("_")[0] not in ("root", *LANGUAGES)
    return path.is_symlink() and path.resolve().parent.suffix == ".libs"


def _unused(folder: str, names: list[str]) -> list[str]:
    return [name for name in names if _is_unused(Path(folder, name))]


def main() -> None:
    print("Building the bundle. This takes a minute or two.", file=sys.stderr)
    system = {"Darwin": "macOS"}.get(platform.system(), platform.system())
    target = ROOT / "dist" / f"nimcups-{version('nimcups')}-{system}-{platform.machine()}".lower()
    with TemporaryDirectory() as work:
        # The copy holds files in place of links, which a stick's file system does not have.
        folder = shutil.copytree(_freeze(Path(work)), Path(work, "nimcups"), ignore=_unused)
        shutil.copy(HERE / "READ-ME.txt", folder)
        shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
        if subprocess.call([folder / "nimcups", "--version"], stdout=subprocess.DEVNULL):
            sys.exit("The bundle does not start, as shown above.")
        print(shutil.make_archive(str(target), "zip", work, folder.name))


if __name__ == "__main__":
    main()
