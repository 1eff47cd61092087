"""What the trainer says that a column or a winner's word means. It counts for more than our own vocabulary."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from printables.sheets.cells import printable
from printables.sheets.draw_columns import DrawColumn
from printables.sheets.vocabulary import plain

Meaning = str | DrawColumn  # a name such as "winner", or a column of draws
NOT_READ = "nothing"


@dataclass(frozen=True)
class Meanings:
    """By the `key_of` a column's title, or of a word."""

    columns: Mapping[str, Meaning] = field(default_factory=dict)
    winners: Mapping[str, str] = field(default_factory=dict)


@lru_cache(maxsize=1024)
def key_of(text: str) -> str:
    """The same for every spelling, and safe to send through a form."""
    return printable(plain(text))
