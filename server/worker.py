"""Slow work runs in other processes, at a low priority, so that it never holds up a tap.

Each lane is one process, started when it is first needed. A long report thus leaves the forecasts free.
"""

from collections.abc import Callable, Hashable, Mapping
from threading import BoundedSemaphore, RLock
from typing import Any, Literal, TypeVar

from flask import current_app, has_app_context, has_request_context, request

from kit.refusal import Refusal
from printables.words import current_language
from server.caching import Cache
from server.jobs.queueing import CHECK_EVERY, Job, JobQueue

Lane = Literal["forecasts", "reviews", "documents"]
_Result = TypeVar("_Result")

MOST_WAITING = 12  # server threads; the others stay free for taps
TIME_LIMITS: Mapping[Lane, float] = {"forecasts": 60, "reviews": 180, "documents": 600}  # seconds
_RESULTS_KEPT = 48
_LINGER = 1.0  # seconds that a job goes on unwanted: a short one ends by itself, and a reloaded page asks again


class Workers:
    """An app's lanes, and the results that it keeps."""

    def __init__(self) -> None:
        self.time_limits, self._stopped = dict(TIME_LIMITS), False
        self._waiting, self._lock = BoundedSemaphore(MOST_WAITING), RLock()
        self._queues: dict[Lane, JobQueue] = {}
        self._kept: Cache[Hashable, Job[Any]] = Cache(_RESULTS_KEPT)

    def start(
        self, lane: Lane, job: Callable[..., _Result], *arguments: object, linger: float = _LINGER
    ) -> Job[_Result]:
        with self._lock:
            if self._stopped:
                raise Refusal("busy")
            if lane not in self._queues:
                self._queues[lane] = JobQueue()
            self._queues[lane].add(started := Job(job, arguments, self.time_limits[lane], linger))
        return started

    def run(
        self,
        lane: Lane,
        job: Callable[..., _Result],
        *arguments: object,
        keep: bool = False,
        gone: Callable[[], bool] = lambda: False,
    ) -> _Result:
        """Wait for a job, until whoever asked is `gone`. With `keep`, a job is done once for its arguments."""
        key = (job, current_language(), arguments)
        found: Job[_Result] | None = self._kept.get(key) if keep else None
        if found and found.future.done() and not found.failure:
            return found.future.result()
        if not self._waiting.acquire(blocking=False):
            raise Refusal("busy")
        try:
            with self._lock:
                found = self._kept.get(key) if keep else None
                if not found or found.failure or (found.abandoned and not found.future.done()):
                    found = self.start(lane, job, *arguments)
                    if keep:
                        self._kept[key] = found
            with found.wanted():
                while not found.wait(CHECK_EVERY):
                    if gone():
                        raise Refusal("busy")
            return found.future.result()
        finally:
            self._waiting.release()

    def forget(self) -> None:
        """Drop the kept results, and the processes that keep whole courses."""
        with self._lock:
            self._kept.clear()
            for lane, queue in self._queues.items():
                if lane != "forecasts":
                    queue.end_process()

    def stop(self, *, wait: bool = True) -> None:
        """Refuse every job from now on, and end the processes."""
        with self._lock:
            self._stopped = True
            self._kept.clear()
            for queue in self._queues.values():
                queue.stop()
        if wait:
            for queue in self._queues.values():
                queue.join()


_without_app = Workers()


def run(lane: Lane, job: Callable[..., _Result], *arguments: object, keep: bool = False) -> _Result:
    """`Workers.run` on the current app's workers, for as long as the browser waits."""
    workers: Workers = current_app.extensions["room"].workers if has_app_context() else _without_app
    environ = request.environ if has_request_context() else {}
    return workers.run(lane, job, *arguments, keep=keep, gone=environ.get("waitress.client_disconnected", bool))
