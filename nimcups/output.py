"""What the commands write: files, JSON, tables and progress."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from nimcups.summary import text_table
from printables.words import _

_CHART_FORMATS = ("png", "svg", "pdf")


def write_file(path: Path, data: bytes) -> None:
    """Whole or not at all: a failed or interrupted write leaves the old file in place."""
    partial = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if partial.exists():
            partial.unlink()


def save(path: Path, data: bytes) -> None:
    write_file(path, data)
    click.echo(f"Wrote {path}", err=True)


def output_file(*formats: str) -> dict[str, Any]:
    """Settings for an option that names a file to write, checked before any work is done."""

    def check(ctx: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
        if path and formats and format_of(path) not in formats:
            raise click.BadParameter(f"the file's name must end in {' or '.join(f'.{each}' for each in formats)}")
        if path and not path.parent.is_dir():
            raise click.BadParameter(f"there is no folder {path.parent}; make it first")
        return path

    return {"type": click.Path(dir_okay=False, path_type=Path), "metavar": "FILE", "callback": check}


def format_of(path: Path) -> str:
    return path.suffix[1:].lower()


plot_option = click.option("--plot", help="Draw a chart, as .png, .svg or .pdf.", **output_file(*_CHART_FORMATS))
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), default=0, help="The same seed gives the same result. [0]"
)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, allow_nan=False))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    click.echo(text_table(rows))


def warn(text: str) -> None:
    click.echo(_("Warning: {text}", text=text), err=True)


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, from the first work done. Call what this yields with each amount."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(console=console, transient=console.is_terminal, redirect_stdout=False)
    task = bar.add_task(title, total=total)

    def advance(done: int) -> None:
        bar.start()
        bar.advance(task, done)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
