"""What the benchmarks share."""

from collections.abc import Callable
from statistics import median
from time import perf_counter, process_time
from typing import Generic, NamedTuple, TypeVar

_Result = TypeVar("_Result")


def timed(work: Callable[[], _Result], repeats: int = 1) -> tuple[float, _Result]:
    """The best time in seconds, and the result."""
    times = []
    for _ in range(repeats):
        start = perf_counter()
        result = work()
        times.append(perf_counter() - start)
    return min(times), result


class Timing(NamedTuple, Generic[_Result]):
    rounds: list[float]  # CPU seconds
    result: _Result

    @property
    def seconds(self) -> float:
        return median(self.rounds)


def in_turns(*works: Callable[[], _Result], rounds: int = 5) -> list[Timing[_Result]]:
    """Time each piece of work equally often. They take turns, so that a busy spell of the machine hits all alike."""
    times: list[list[float]] = [[] for _ in works]
    results = {}
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = process_time()
            results[index] = work()
            times[index].append(process_time() - start)
    return [Timing(taken, results[index]) for index, taken in enumerate(times)]


def comparison(theirs: Timing[_Result], ours: Timing[_Result], per: int = 1) -> list[str]:
    """Table cells: both median times, their ratio, and the range of the ratios by round."""
    ratios = [slow / fast for slow, fast in zip(theirs.rounds, ours.rounds, strict=True)]
    times = [f"{side.seconds / per * 1000:,.0f} ms" for side in (theirs, ours)]
    return [*times, f"{theirs.seconds / ours.seconds:.1f}×", f"{min(ratios):.1f}× to {max(ratios):.1f}×"]


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
