"""10,000 runs of 500 games, against plain Python with indexed tables. Both sides count the defeats of every game."""

import resource
from collections.abc import Callable
from functools import partial
from random import Random

from benchmarks.timing import comparison, in_turns, row
from kit.ratings import ALPHA, DECAY
from kit.rules import Rules
from kit.simulation.runs import learners, simulate
from kit.simulation.setup import Setup
from kit.solver import winning_moves

RULES, RUNS, GAMES = Rules(), 10_000, 500
MOVES = [RULES.moves(stones) for stones in range(11)]
BEST = [winning_moves(RULES, stones) or MOVES[stones] for stones in range(11)]
# By the stones that the machine leaves, and a throw of a die: the stones that it faces next. 1 is lost and 0 won.
FACED = [
    [stones - BEST[stones][face % len(BEST[stones])] if stones else 1 for face in range(6)] for stones in range(11)
]
WRONG_CHIPS = sum(len(MOVES[cup]) - len(BEST[cup]) for cup in RULES.cups)
EPSILONS = [DECAY**game for game in range(GAMES)]
Plain = Callable[[Callable[[], float], list[int]], None]  # plays one run, and adds its defeats to those by game


def plain_cups(random: Callable[[], float], defeats: list[int], *, stop: bool) -> None:
    """With `stop`, a run ends as soon as its last wrong chip has gone."""
    cups, wrong = [list(moves) for moves in MOVES], WRONG_CHIPS
    for game in range(GAMES):
        stones, blamed_cup, blamed_chip = 10, 0, 0
        while stones > 1:
            cup = cups[stones]
            if (size := len(cup)) > 1:
                blamed_cup = stones
                chip = blamed_chip = cup[int(random() * size)]
            else:
                chip = cup[0]
            stones = FACED[stones - chip][int(random() * 6)]
        if stones:
            defeats[game] += 1
            cups[blamed_cup].remove(blamed_chip)
            wrong -= blamed_chip not in BEST[blamed_cup]
            if stop and not wrong:
                return


def plain_q_learning(random: Callable[[], float], defeats: list[int]) -> None:
    table = [[0.0] * len(moves) for moves in MOVES]
    best = [1.0, -1.0] + [0.0] * 9  # each cup's highest rating, after the two rewards
    for game, epsilon in enumerate(EPSILONS):
        stones = 10
        while stones > 1:
            ratings, top = table[stones], best[stones]
            if random() < epsilon:
                move = int(random() * len(ratings))
            elif ratings.count(top) == 1:
                move = ratings.index(top)
            else:
                tied = [move for move, rating in enumerate(ratings) if rating == top]
                move = tied[int(random() * len(tied))]
            faced = FACED[stones - move - 1][int(random() * 6)]
            ratings[move] += ALPHA * (best[faced] - ratings[move])
            best[stones] = max(ratings)
            stones = faced
        defeats[game] += stones


def plain_defeats(plain: Plain, runs: int) -> float:
    random, defeats = Random(0).random, [0] * GAMES
    for _ in range(runs):
        plain(random, defeats)
    return sum(defeats) / runs


def our_defeats(setup: Setup) -> float:
    return simulate(setup).defeats.mean


def our_defeats_in_every_game(setup: Setup) -> float:
    """Without `simulate`'s stop once all cups are unbeatable."""
    playing = learners(setup, setup.runs)
    return GAMES - sum(int(playing.play().sum()) for _ in range(GAMES)) / setup.runs


CASES: dict[str, tuple[str, Plain, Callable[[Setup], float]]] = {
    "Q-learning": ("q-learning", plain_q_learning, our_defeats),
    "Cups, both stopping once unbeatable": ("cups", partial(plain_cups, stop=True), our_defeats),
    "Cups, both playing every game": ("cups", partial(plain_cups, stop=False), our_defeats_in_every_game),
}


def main() -> None:
    row("Learner", "Plain Python", "Ours", "Ratio", "By round", "Mean defeats (plain, ours)")
    for name, (learner, plain, fast) in CASES.items():
        setup = Setup(RULES, learner, runs=RUNS, games=GAMES)
        theirs, ours = in_turns(partial(plain_defeats, plain, RUNS), partial(fast, setup))
        row(name, *comparison(theirs, ours), f"{theirs.result:.1f}, {ours.result:.1f}")
    print(f"Peak memory of this process: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB (Linux)")


if __name__ == "__main__":
    main()
