"""Taps go first. Python runs one thread at a time, so a long page pauses while a tap is being answered."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Condition
from time import sleep
from typing import Any, TypeVar

from flask import stream_template

_Item = TypeVar("_Item")
_LONGEST_PAUSE = 0.02  # seconds
_BREATH = 0.001  # seconds; locks are not fair, so a thread that waits for one needs a moment to take it
_MOST_PAUSES = 25  # so that a page still gets finished under a flood of taps
_changed = Condition()
_taps: set[object] = set()


@contextmanager
def tapping() -> Iterator[None]:
    _taps.add(tap := object())
    try:
        yield
    finally:
        with _changed:
            _taps.remove(tap)
            _changed.notify_all()


def give_way() -> None:
    """For long work to call between its steps, while it holds no lock."""
    sleep(_BREATH)
    _wait_for_taps()


def _wait_for_taps() -> None:
    with _changed:
        _changed.wait_for(lambda: not _taps, _LONGEST_PAUSE)


def giving_way(items: Iterable[_Item]) -> Iterator[_Item]:
    pauses = 0
    for item in items:
        if _taps and (pauses := pauses + 1) <= _MOST_PAUSES:
            _wait_for_taps()
        yield item


def render_giving_way(template: str, **values: Any) -> str:
    return "".join(giving_way(stream_template(template, **values)))
