"""What the benchmarks share."""

from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

_Result = TypeVar("_Result")


def timed(work: Callable[[], _Result], repeats: int = 1) -> tuple[float, _Result]:
    """The best time in seconds, and the result."""
    times = []
    for _ in range(repeats):
        start = perf_counter()
        result = work()
        times.append(perf_counter() - start)
    return min(times), result


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
