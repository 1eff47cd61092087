"""How the review grows with the number of tables, each with 40 simulated games."""

import tempfile
import tracemalloc
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import fmean

from benchmarks.timing import row, timed
from kit.review.options import Options
from server import actions
from server.jobs import Source, reviews
from server.store import Store
from tests.games import course_of, run

ROUNDS = 25


def review(question: reviews.Question) -> None:
    """All that the worker does for the page and the JSON, from reading the database on."""
    reviews._review.cache_clear()
    reviews.course_page(question)
    reviews.as_json(question)


def seconds_each(question: reviews.Question, times: int) -> float:
    return fmean(timed(partial(review, question))[0] for _ in range(times))


def peak_megabytes(question: reviews.Question) -> float:
    tracemalloc.start()
    review(question)
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return peak


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "courses.sqlite3"))) as store:
        questions = {}
        for tables in (10, 100):
            played = course_of(*(run(opponent=0.2, seed=seed, games=40) for seed in range(tables)))
            questions[tables] = reviews.Question(
                Source.of(store, actions.import_course(store, played).id), Options(), ()
            )
            print(f"First review of {tables} tables: {seconds_each(questions[tables], 1):.1f} s")
        # Ten small reviews take turns with one large one, so that a busy spell of the machine hits both alike.
        rounds = [
            [seconds_each(question, 100 // tables) for tables, question in questions.items()] for _ in range(ROUNDS)
        ]
        times = [fmean(column) for column in zip(*rounds, strict=True)]
        peaks = [peak_megabytes(question) for question in questions.values()]
    row("Tables", "Time", "Peak memory")
    for tables, seconds, peak in zip(questions, times, peaks, strict=True):
        row(tables, f"{seconds * 1000:.0f} ms", f"{peak:.1f} MB")
    row("Growth", f"{times[1] / times[0]:.1f}×", f"{peaks[1] / peaks[0]:.1f}×")


if __name__ == "__main__":
    main()
