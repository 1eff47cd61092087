"""Checks what a script passes in: the language, the rules and a file."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from kit import limits
from kit.refusal import Refusal
from kit.rules import Rules, rules_from_json
from printables.refusals import explain
from printables.words import LANGUAGES, language

if TYPE_CHECKING:
    from printables.sheets.reading import Reading

File = str | PathLike[str]
Rows = int | str | Iterable[int | str]


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    """Works in this language. A refusal keeps it, wherever it is printed later."""
    if lang not in LANGUAGES:
        raise Refusal("not_a_choice", option="lang", choices=LANGUAGES)
    with language(lang):
        try:
            yield
        except Refusal as refusal:
            refusal.sentence = str(refusal)
            raise


def chosen_rules(rules: Rules | str | None, changes: Mapping[str, object]) -> Rules | None:
    """Rules or a preset's name, changed by keywords such as `stones=7`. None if neither was given."""
    known = {"preset", *(field.name for field in fields(Rules))}
    if unknown := sorted(changes.keys() - known):
        raise Refusal("unknown_keyword", keyword=unknown[0])
    if not isinstance(rules, Rules | str | None) or (rules and "preset" in changes):
        raise Refusal("rules_unclear")
    if not changes and not isinstance(rules, str):
        return rules
    base = {} if rules is None else {"preset": rules} if isinstance(rules, str) else rules.as_json()
    return rules_from_json({**base, **changes})


def python_warning(text: str) -> None:
    warnings.warn(text, stacklevel=4)  # names the script's own line


def read_file(
    file: File, rules: Rules | None, warn: Callable[[str], object], skip: Rows = (), accept: Rows = ()
) -> "Reading":
    """Warns before it refuses, since an unread column may also be why a game cannot be played."""
    from printables.sheets.games import Decisions, places
    from printables.sheets.reading import read_course

    if not isinstance(file, str | PathLike):
        raise Refusal("not_a_path")
    path = Path(file).expanduser()
    try:
        with path.open("rb") as opened:
            data = opened.read(limits.UPLOAD_BYTES + 1)
    except OSError as error:
        raise Refusal("file_unreadable", file=str(path), cause=error.strerror) from None
    decisions = Decisions(places(_as_texts(skip)), places(_as_texts(accept)))
    reading = read_course(data, path.name, rules, decisions)
    for warning in reading.warnings:
        warn(warning)
    if reading.problems:
        refusal = Refusal("sheet_has_problems", problems=[problem.as_json() for problem in reading.problems])
        refusal.sentence = "\n".join([explain(refusal), *(problem.words() for problem in reading.problems)])
        raise refusal
    return reading


def _as_texts(rows: Rows) -> list[str]:
    return [str(row) for row in rows] if isinstance(rows, Iterable) and not isinstance(rows, str) else [str(rows)]
