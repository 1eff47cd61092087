"""Slows the guessing of codes, without shutting out a class that shares one address."""

from collections.abc import Callable, Iterable
from threading import Lock
from time import monotonic
from typing import TypeVar

from kit.refusal import Refusal
from server.caching import Cache

FREE_GUESSES = 20
SECONDS_PER_GUESS = 3  # after those
_REMEMBERED = 20_000
_Found = TypeVar("_Found")


class Throttle:
    """Each address has a bucket of wrong guesses. With it empty, a new code is not even looked up.

    A code that the address has used, been shown or already tried costs nothing: it is no new guess.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock, self._guessing = clock, Lock()
        self._known: Cache[tuple[str, str], bool] = Cache(_REMEMBERED)
        self._full_at: Cache[str, float] = Cache(_REMEMBERED)  # when each address has all its guesses back

    def vouch(self, address: str, codes: Iterable[str]) -> None:
        for code in codes:
            self._known[address, code] = True

    def look_up(self, address: str, code: str, find: Callable[[str], _Found | None]) -> _Found | None:
        if not self._known.get((address, code)):
            with self._guessing:  # one at a time, so that each is counted before the next is let in
                if not self._known.get((address, code)):
                    return self._guess(address, code, find)
        return find(code)

    def _guess(self, address: str, code: str, find: Callable[[str], _Found | None]) -> _Found | None:
        full_at = self._full_at.get(address) or 0
        if full_at - self._clock() > (FREE_GUESSES - 1) * SECONDS_PER_GUESS:
            raise Refusal("too_many_guesses")
        found = find(code)
        self.vouch(address, [code])
        if found is None:
            self._full_at[address] = max(full_at, self._clock()) + SECONDS_PER_GUESS
        return found
