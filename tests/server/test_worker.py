import os
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

from kit.refusal import Refusal
from server import worker


def test_jobs_run_in_another_process_and_can_be_kept():
    assert worker.run("reviews", os.getpid) != os.getpid()
    assert worker.run("reviews", os.urandom, 8, keep=True) == worker.run("reviews", os.urandom, 8, keep=True)


def test_only_so_many_threads_wait_so_that_taps_keep_theirs():
    with ThreadPoolExecutor(worker.MOST_WAITING + 1) as pool:
        waiting = [
            pool.submit(worker.run, "reviews", time.sleep, 1.5, keep=True) for _ in range(worker.MOST_WAITING + 1)
        ]
        assert isinstance(next(as_completed(waiting)).exception(), Refusal)
    assert sum(each.exception() is None for each in waiting) == worker.MOST_WAITING
