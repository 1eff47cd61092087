"""A queue of jobs in front of one worker process. No job can hold it for good."""

import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, wait
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.reduction import ForkingPickler
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any, Generic, TypeVar

from pebble import ProcessExpired, ProcessPool

from kit.course import TableLog
from kit.refusal import Refusal
from printables.words import current_language, language
from server.packing import pickled_packed

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)
CHECK_EVERY = 0.1  # seconds between looks at whether a job is still wanted
_NICENESS = 15
_WINDOWS_BELOW_NORMAL = 0x4000


class Job(Generic[_Result]):
    """A call to make in a worker. It is cancelled once nobody has waited for it for `linger` seconds."""

    def __init__(
        self, function: Callable[..., _Result], arguments: tuple[object, ...], time_limit: float, linger: float
    ) -> None:
        self.name, self.time_limit = getattr(function, "__name__", "job"), time_limit
        self.call = (current_language(), function, *arguments)
        self.future: Future[_Result] = Future()
        self._linger, self._last_wanted = linger, monotonic()
        self._waiters: set[object] = set()

    @contextmanager
    def wanted(self) -> Iterator[None]:
        self._waiters.add(waiter := object())
        try:
            yield
        finally:
            self._last_wanted = monotonic()
            self._waiters.remove(waiter)

    def wait(self, seconds: float) -> bool:
        """Whether it has ended by then."""
        with self.wanted():
            return bool(wait([self.future], seconds).done)

    @property
    def abandoned(self) -> bool:
        return not self._waiters and monotonic() - self._last_wanted > self._linger

    @property
    def failure(self) -> BaseException | None:
        return self.future.exception() if self.future.done() else None


class JobQueue:
    """Runs one job at a time, in a process that starts with the first job and stays for the next.

    Pebble is handed a job only when its turn comes, since it would start a cancelled one and then end the process.
    """

    def __init__(self) -> None:
        self._stopping = False
        self._queue: SimpleQueue[Job[Any] | None] = SimpleQueue()
        self._pool: ProcessPool | None = None
        self._thread = Thread(target=self._serve, daemon=True)
        self._thread.start()

    def add(self, job: Job[Any]) -> None:
        self._queue.put(job)

    def end_process(self) -> None:
        """Free all that the process holds, once the jobs that are queued now are done."""
        self._queue.put(None)

    def stop(self) -> None:
        """Refuse every job, also the running one. Add none after this."""
        self._stopping = True
        self.end_process()

    def join(self) -> None:
        self._thread.join()

    def _serve(self) -> None:
        _shield_from_ctrl_c()
        while not (self._stopping and self._queue.empty()):
            self._take(self._queue.get())
        self._end_pool()

    def _take(self, job: Job[Any] | None) -> None:
        if job is None:
            self._end_pool()
            return
        running = None
        try:
            if self._stopping or job.abandoned:
                raise Refusal("busy")
            running = self._schedule(job)
            job.future.set_result(self._result(job, running))
        except (ProcessExpired, BrokenExecutor) as error:  # killed, perhaps for its memory
            if not self._stopping:
                _log.warning("The worker process for %s was lost (%s), and is replaced.", job.name, error)
            job.future.set_exception(Refusal("busy"))
            self._end_pool()
        except BaseException as error:
            job.future.set_exception(error)
            if running and (not running.done() or isinstance(error, MemoryError)):
                self._end_pool()

    def _schedule(self, job: Job[_Result]) -> Future[_Result]:
        if self._pool is None or not self._pool.active:
            self._end_pool()
            self._pool = ProcessPool(1, initializer=_prepare_process, context=multiprocessing.get_context("spawn"))
        try:
            return self._pool.schedule(_call, job.call)
        except RuntimeError as error:
            raise BrokenExecutor(error) from None

    def _result(self, job: Job[_Result], running: Future[_Result]) -> _Result:
        """The time is kept here, since Pebble's own limit cannot end a process that is stuck in mid-reply."""
        checks = 0  # counted, and not read off a clock, which would run on while a laptop sleeps
        while not wait([running], CHECK_EVERY).done:
            if self._stopping or job.abandoned:
                raise Refusal("busy")
            if not (self._pool and self._pool.active):
                raise BrokenExecutor("its pool has stopped")
            if (checks := checks + 1) * CHECK_EVERY > job.time_limit:
                _log.warning("%s took over %s seconds, and was stopped.", job.name, job.time_limit)
                raise Refusal("took_too_long")
        return running.result()

    def _end_pool(self) -> None:
        """The whole pool goes, since a process that ends in mid-reply leaves the pool's pipe unusable."""
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()


def _shield_from_ctrl_c() -> None:
    """Ctrl-C goes to the workers too. They inherit this mask, so even one that is still starting stays quiet."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # starting it would lift the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _prepare_process() -> None:
    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a handler would have to wait for a long call into NumPy
    Thread(target=end_with_server, daemon=True).start()
    _lower_priority()
    ForkingPickler.register(TableLog, pickled_packed)


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import windll, wintypes

        this_process = wintypes.HANDLE(-1)
        windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(_NICENESS)


def _call(spoken: str, function: Callable[..., _Result], *arguments: object) -> _Result:
    with language(spoken):
        return function(*arguments)
