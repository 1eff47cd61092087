"""run.py, with a real .venv and pip. A tiny project that needs no download stands in for ours."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = {
    "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    "nimcups/__main__.py": "print('running')\n",
    # Like hatchling, it writes the folder's path into a path file, in UTF-8.
    "backend.py": """
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    with zipfile.ZipFile(os.path.join(folder, "nimcups-1-py3-none-any.whl"), "w") as wheel:
        wheel.writestr("_editable_impl_nimcups.pth", os.getcwd())
        wheel.writestr("nimcups-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: nimcups\\nVersion: 1\\n")
        wheel.writestr("nimcups-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("nimcups-1.dist-info/RECORD", "")
    return "nimcups-1-py3-none-any.whl"
""",
}


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "Álvaro Müller"
    (folder / "nimcups").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "run.py", folder)
    for name, text in PROJECT.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def run(*command, cwd):
    offline = os.environ | {"PYTHONPATH": "", "PIP_NO_INDEX": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    result = subprocess.run(command, cwd=cwd, env=offline, capture_output=True, text=True)
    assert result.stdout == "running\n", result.stderr
    return result


def test_it_starts_from_any_folder_and_installs_again_only_for_another_python(project):
    def installs():
        return "Installing" in run(sys.executable, project / "run.py", cwd=project.parent).stderr

    assert [installs(), installs()] == [True, False]
    (path_file,) = (project / ".venv").rglob("*nimcups.pth")
    assert path_file.read_bytes().isascii()  # Windows would read anything else in its own code page
    python = project / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(python, "-m", "nimcups", cwd=project.parent)

    path_file.unlink()  # as good as hidden
    assert not installs()

    settings, left_over = project / ".venv" / "pyvenv.cfg", path_file.with_name("built_for_the_old_python.so")
    settings.write_bytes(re.sub(rb"version = 3\.\d+", b"version = 3.1", settings.read_bytes()))
    left_over.touch()
    assert installs()
    assert not left_over.exists()
