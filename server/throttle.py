"""Slows the guessing of codes, without shutting out a class that shares one address."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from threading import Lock
from time import monotonic
from typing import TypeVar

from kit.refusal import Refusal

FREE_GUESSES = 20
SECONDS_PER_GUESS = 3  # after those
_REMEMBERED = 20_000
_Found = TypeVar("_Found")


class Throttle:
    """Each address has a bucket of wrong guesses. With it empty, a new code is not even looked up.

    A code that the address has used, been shown or already tried costs nothing: it is no new guess.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock, self._lock = clock, Lock()
        self._known: OrderedDict[tuple[str, str], None] = OrderedDict()
        self._full_at: OrderedDict[str, float] = OrderedDict()  # when each address has all its guesses back

    def vouch(self, address: str, codes: Iterable[str]) -> None:
        with self._lock:
            for code in codes:
                self._known[address, code] = None
                self._known.move_to_end((address, code))
            while len(self._known) > _REMEMBERED:
                self._known.popitem(last=False)

    def look_up(self, address: str, code: str, find: Callable[[str], _Found | None]) -> _Found | None:
        with self._lock:
            known = (address, code) in self._known
            if not known and self._full_at.get(address, 0) - self._clock() > (FREE_GUESSES - 1) * SECONDS_PER_GUESS:
                raise Refusal("too_many_guesses")
        found = find(code)
        self.vouch(address, [code])
        if found is None and not known:
            with self._lock:
                self._full_at[address] = max(self._full_at.pop(address, 0), self._clock()) + SECONDS_PER_GUESS
                if len(self._full_at) > _REMEMBERED:
                    self._full_at.popitem(last=False)
        return found
