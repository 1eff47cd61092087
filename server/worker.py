"""Slow work runs in other processes, at a low priority, so that it never holds up a tap.

Each lane is one process, started when it is first needed. A long report thus leaves the forecasts free.
"""

import multiprocessing
import os
import signal
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import BoundedSemaphore, Lock, Thread
from typing import Any, Literal, TypeVar

from kit.refusal import Refusal
from printables.words import current_language, language

Lane = Literal["forecasts", "reviews", "documents"]
_Result = TypeVar("_Result")

MOST_WAITING = 12  # server threads; the others stay free for taps
_RESULTS_KEPT = 48
_waiting, _lock = BoundedSemaphore(MOST_WAITING), Lock()
_pools: dict[Lane, ProcessPoolExecutor] = {}
_results: OrderedDict[Hashable, Future[Any]] = OrderedDict()


def _settle_in() -> None:
    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_server, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(15)


def _work(spoken: str, job: Callable[..., _Result], *arguments: object) -> _Result:
    with language(spoken):
        return job(*arguments)


def start(lane: Lane, job: Callable[..., _Result], *arguments: object) -> Future[_Result]:
    with _lock:
        while True:
            if lane not in _pools:
                _pools[lane] = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
            try:
                return _pools[lane].submit(_work, current_language(), job, *arguments)
            except BrokenProcessPool:  # killed, perhaps for its memory
                del _pools[lane]


def run(lane: Lane, job: Callable[..., _Result], *arguments: object, keep: bool = False) -> _Result:
    """Wait for a job. With `keep`, the same job with the same arguments and language is only done once."""
    key = (job, current_language(), arguments)
    if keep and (kept := _results.get(key)) and kept.done() and not kept.exception():
        result: _Result = kept.result()
        return result
    if not _waiting.acquire(blocking=False):
        raise Refusal("busy")
    try:
        future = _results.get(key) if keep else None
        if future is None or future.done():
            future = start(lane, job, *arguments)
        if keep:
            with _lock:
                _results[key] = future
                if len(_results) > _RESULTS_KEPT:
                    _results.popitem(last=False)
        result = future.result()
        return result
    except BrokenProcessPool:
        raise Refusal("busy") from None
    finally:
        _waiting.release()


def stop() -> None:
    for process in multiprocessing.active_children():
        process.terminate()
    for pool in _pools.values():
        pool.shutdown(cancel_futures=True)
