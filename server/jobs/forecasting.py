"""Keeps each course's forecast fresh in the background. Pages show the latest one, and never wait for long."""

import logging
from dataclasses import dataclass
from threading import Lock
from time import monotonic

from kit.refusal import Refusal
from printables.words import current_language
from server.caching import Cache
from server.jobs import Source
from server.jobs.forecasts import forecasts
from server.jobs.queueing import Job
from server.worker import Workers

Forecasts = dict[str | None, list[str]]  # by table id
_COURSES_KEPT = 64
_LINGER = 10  # seconds; an open page asks far more often
_REST_AFTER_FAULT = 30  # seconds, in which other courses get their turn
_log = logging.getLogger(__name__)


@dataclass
class _Forecast:
    source: Source
    job: Job[Forecasts]
    latest: Forecasts | None
    ended: bool = False
    rests_until: float = 0

    def collect(self) -> None:
        """Take the job's result or log its fault, once."""
        if self.ended or not self.job.future.done():
            return
        self.ended, error = True, self.job.failure
        if error is None:
            self.latest = self.job.future.result()
        elif not (isinstance(error, Refusal) and error.code in ("busy", "not_found")):  # cancelled, or deleted
            _log.error("A forecast failed.", exc_info=None if isinstance(error, Refusal) else error)
            self.latest, self.rests_until = None, monotonic() + _REST_AFTER_FAULT

    def is_due(self, source: Source) -> bool:
        self.collect()
        outdated = source != self.source or self.job.failure is not None
        return self.ended and outdated and monotonic() >= self.rests_until


class Forecaster:
    def __init__(self, workers: Workers) -> None:
        self._workers, self._lock = workers, Lock()
        self._forecasts: Cache[tuple[str, str], _Forecast] = Cache(_COURSES_KEPT)  # by course id and language

    def latest(self, source: Source, patience: float) -> Forecasts | None:
        key = (source.course_id, current_language())
        with self._lock:
            forecast = self._forecasts.get(key)
            if forecast is None or forecast.is_due(source):
                job = self._workers.start("forecasts", forecasts, source, linger=_LINGER)
                forecast = self._forecasts[key] = _Forecast(source, job, forecast.latest if forecast else None)
        forecast.job.wait(patience)
        with self._lock:
            forecast.collect()
            return forecast.latest

    def forget(self, course_id: str) -> None:
        self._forecasts.forget_where(lambda key: key[0] == course_id)
