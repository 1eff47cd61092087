"""A tap's wait on the real server while the largest export is imported, and then deleted."""

import json
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import Any

from benchmarks.taps import Client, taps_for
from benchmarks.timing import row
from kit import limits
from kit.course import CourseLog, Entry, TableLog
from kit.rules import Rules
from printables.sheets.json_export import course_as_json
from tests.games import events_of, run
from tests.live import KEY, LiveServer

TABLES, ROUNDS, PAUSE = 20, 5, 0.02


def largest_export() -> bytes:
    length = limits.EVENTS_PER_COURSE // TABLES
    events = events_of(run(opponent=0.2, games=length // 2))[:length]
    entries = tuple(Entry(seq, "2026-01-01T09:00:00.000Z", event) for seq, event in enumerate(events, 1))
    return course_as_json(CourseLog("Large", Rules(), tuple(TableLog(f"T{n}", "real", entries) for n in range(TABLES))))


def import_course(server: LiveServer, export: bytes) -> Any:
    head = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="large.json"\r\n\r\n'
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "multipart/form-data; boundary=cut"}
    _, reply = server.request("POST", "/api/v1/courses/import", head + export + b"\r\n--cut--\r\n", headers)
    return json.loads(reply)


def taps_during(work: Callable[[], object], client: Client, bodies: Iterator[str]) -> tuple[float, list[float]]:
    """The seconds that the work takes, and the times of one phone's taps meanwhile."""
    times, start = [], perf_counter()
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not working.done():
            times.append(client.send(next(bodies)))
            sleep(PAUSE)
        working.result()
    return perf_counter() - start, times


def main() -> None:
    export, made = largest_export(), list[str]()
    with tempfile.TemporaryDirectory() as folder, LiveServer(folder) as server:
        works: dict[str, Callable[[], object]] = {
            "Nothing": partial(sleep, 8),
            "Import": lambda: made.append(import_course(server, export)["id"]),
            "Deletion": lambda: server.api("DELETE", f"/courses/{made.pop()}"),
        }
        rounds: dict[str, list[tuple[float, list[float]]]] = {name: [] for name in works}
        for _ in range(ROUNDS):
            table = server.course()["tables"][0]
            client, bodies = Client(server.port, f"/t/{table['code']}"), iter(taps_for(table, 3000, 0))
            client.send(next(bodies))
            for name, work in works.items():
                rounds[name].append(taps_during(work, client, bodies))
    usual = median(taken for _, times in rounds["Nothing"] for taken in times)
    row("Meanwhile", "Takes", "Taps", "Median", "p99", "Longest", "Longest against the usual tap, by round")
    for name, found in rounds.items():
        every = [taken for _, times in found for taken in times]
        longest = sorted(max(times) / usual for _, times in found)
        figures = (f"{value:.1f} ms" for value in (median(every), quantiles(every, n=100)[-1], max(every)))
        ratios = f"{median(longest):.0f}× ({longest[0]:.0f} to {longest[-1]:.0f})"
        row(name, f"{median(seconds for seconds, _ in found):.1f} s", len(every), *figures, ratios)


if __name__ == "__main__":
    main()
