"""How the kit says no."""

from functools import partial
from typing import Any


class Refusal(Exception):
    """A code with values. `printables.refusals.explain` puts it into the reader's language."""

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values

    def __reduce__(self) -> tuple[Any, ...]:
        # Refusals travel back from worker processes.
        return partial(Refusal, self.code, **self.values), ()
