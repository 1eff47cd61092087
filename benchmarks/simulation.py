"""10,000 runs of 500 games, against plain Python with look-up tables. Both sides play every game."""

import resource
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.timing import row, timed
from kit.ratings import ALPHA, DECAY
from kit.rules import Rules
from kit.simulation.runs import learners, simulate
from kit.simulation.setup import Setup
from kit.solver import winning_moves

RULES, RUNS, GAMES = Rules(), 10_000, 500
MOVES = [RULES.moves(stones) for stones in range(11)]
REPLIES = [winning_moves(RULES, stones) or MOVES[stones] for stones in range(11)]


def plain_cups(random: Random) -> int:
    choice, defeats = random.choice, 0
    cups = [list(moves) for moves in MOVES]
    for _ in range(GAMES):
        stones, blamed = 10, None
        while stones > 1:
            cup = cups[stones]
            chip = choice(cup)
            if len(cup) > 1:
                blamed = cup, chip
            stones -= chip
            stones -= choice(REPLIES[stones]) if stones else 1
        if stones:  # 1: it must take the last stone; -1: it took it
            defeats += 1
            if blamed:
                blamed[0].remove(blamed[1])
    return defeats


def plain_q_learning(random: Random) -> int:
    choice, defeats, epsilon = random.choice, 0, 1.0
    table = [dict.fromkeys(moves, 0.0) for moves in MOVES]
    for _ in range(GAMES):
        stones = 10
        while stones > 1:
            ratings = table[stones]
            if random.random() < epsilon:
                chip = choice(MOVES[stones])
            else:
                best = max(ratings.values())
                chip = choice([move for move, rating in ratings.items() if rating == best])
            stones -= chip
            stones -= choice(REPLIES[stones]) if stones else 1
            target = max(table[stones].values()) if stones > 1 else -1 if stones else 1
            ratings[chip] += ALPHA * (target - ratings[chip])
        defeats += stones != 0
        epsilon *= DECAY
    return defeats


def mean_defeats(plain: Callable[[Random], int]) -> float:
    random = Random(0)
    return sum(plain(random) for _ in range(RUNS)) / RUNS


def every_game(setup: Setup) -> float:
    """Without `simulate`'s shortcut, which stops once all cups are provably unbeatable."""
    playing = learners(setup, RUNS)
    return GAMES - sum(int(playing.play().sum()) for _ in range(GAMES)) / RUNS


def main() -> None:
    row("Learner", "Plain Python", "Every game", "As `simulate` runs it", "Mean defeats (plain, ours)")
    for learner, plain in (("q-learning", plain_q_learning), ("cups", plain_cups)):
        setup = Setup(RULES, learner, runs=RUNS, games=GAMES)
        slow, expected = timed(partial(mean_defeats, plain))
        fast, found = timed(partial(every_game, setup), 3)
        whole, _ = timed(partial(simulate, setup), 3)
        ours = (f"{seconds:.2f} s, {slow / seconds:.0f}×" for seconds in (fast, whole))
        row(learner, f"{slow:.1f} s", *ours, f"{expected:.1f}, {found:.1f}")
    print(f"Peak memory of this process: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB (Linux)")


if __name__ == "__main__":
    main()
