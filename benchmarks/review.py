"""How the review grows with the number of tables, each with 40 simulated games."""

import tempfile
import tracemalloc
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.timing import row, timed
from kit.review.options import Options
from server import actions
from server.jobs import Source, reviews
from server.store import Store
from tests.games import course_of, run


def review(question: reviews.Question) -> None:
    """All that the worker does for the page and the JSON, from reading the database on."""
    reviews._review.cache_clear()
    reviews.course_page(question)
    reviews.as_json(question)


def main() -> None:
    row("Tables", "First review", "Later reviews", "Peak memory")
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder, "courses.sqlite3"))) as store:
        results = []
        for tables in (10, 100):
            course = actions.import_course(
                store, course_of(*(run(opponent=0.2, seed=seed, games=40) for seed in range(tables)))
            )
            work = partial(review, reviews.Question(Source.of(store, course.id), Options(), ()))
            (first, _), (later, _) = timed(work), timed(work, 5)
            tracemalloc.start()
            work()
            results.append((later, tracemalloc.get_traced_memory()[1] / 1e6))
            tracemalloc.stop()
            row(tables, f"{first:.2f} s", f"{later * 1000:.0f} ms", f"{results[-1][1]:.1f} MB")
    row("Growth", "", *(f"{large / small:.1f}×" for small, large in zip(*results, strict=True)))


if __name__ == "__main__":
    main()
