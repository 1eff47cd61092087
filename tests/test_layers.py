import ast
import re
from graphlib import TopologicalSorter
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


def test_the_kits_modules_import_each_other_in_no_circle():
    """Imports for type checking count too."""
    paths = {".".join(path.relative_to(ROOT).with_suffix("").parts): path for path in (ROOT / "kit").rglob("*.py")}
    paths = {name.removesuffix(".__init__"): path for name, path in paths.items()}

    def needed(path):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                for name in (f"{node.module}.{alias.name}" for alias in node.names):
                    yield name if name in paths else node.module

    TopologicalSorter({name: set(needed(path)) for name, path in paths.items()}).prepare()


def test_nothing_switches_on_the_name_of_a_learning_rule():
    sources = [path for package in LAYERS for path in (ROOT / package).rglob("*") if path.suffix in (".py", ".html")]
    switch = re.compile(r"""\.learning (==|!=|in|not in) [("']|\.get\([\w.]*\.learning\b[,)]""")
    assert [path.name for path in sources if switch.search(path.read_text(encoding="utf-8"))] == []
