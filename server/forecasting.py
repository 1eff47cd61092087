"""Keeps each course's forecast fresh in the background. Pages show the latest one, and never wait for long."""

from concurrent.futures import Future, wait
from dataclasses import dataclass, field

from printables.words import current_language
from server import worker
from server.jobs import Source
from server.jobs.forecasts import forecasts

Forecasts = dict[str | None, list[str]]  # by table id


@dataclass
class Forecaster:
    _asked: dict[tuple[str, str], tuple[Source, Future[Forecasts]]] = field(default_factory=dict)
    _latest: dict[tuple[str, str], Forecasts] = field(default_factory=dict)

    def latest(self, source: Source, patience: float) -> Forecasts | None:
        key = (source.course_id, current_language())
        asked = self._asked.get(key)
        if asked is None or (asked[1].done() and (not self._take(key, asked[1]) or asked[0] != source)):
            asked = self._asked[key] = (source, worker.start("forecasts", forecasts, source))
        if wait([asked[1]], patience).done:
            self._take(key, asked[1])
        return self._latest.get(key)

    def _take(self, key: tuple[str, str], future: Future[Forecasts]) -> bool:
        if succeeded := not future.cancelled() and future.exception() is None:
            self._latest[key] = future.result()
        return succeeded
