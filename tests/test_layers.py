import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
LAYERS = ["nimcups", "server", "printables", "kit"]


def imported_by(package):
    for path in (ROOT / package).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
                yield from (name.split(".")[0] for name in names)


@pytest.mark.parametrize("package", LAYERS)
def test_imports_run_one_way(package):
    assert not set(imported_by(package)) & {"tests", "benchmarks", *LAYERS[: LAYERS.index(package)]}


def test_the_kit_has_no_files_clock_or_network():
    assert not set(imported_by("kit")) & {"os", "pathlib", "time", "datetime", "socket", "sqlite3", "secrets"}
