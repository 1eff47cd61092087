"""The one exception for input that is not allowed."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar


class Refusal(Exception):
    """A mistake, as a code with values. `str()` gives its cause and the way out, in words."""

    # The kit has no words: `printables.refusals` supplies them when it is imported.
    wording: ClassVar[Callable[["Refusal"], str] | None] = None

    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values
        self.add_note(f"Code: {code}")  # a traceback shows it under the sentence
        self.sentence = ""  # what `str()` gives, once an outer layer has settled the language or added to it

    def __str__(self) -> str:
        return self.sentence or (self.wording() if self.wording else f"{self.code} {self.values}")

    def __reduce__(self) -> tuple[Any, ...]:
        # Refusals travel back from worker processes.
        return partial(Refusal, self.code, **self.values), (), {"sentence": self.sentence}
