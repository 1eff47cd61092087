"""The exact forecast for the default rules, against a memoised recursion over the same chain in plain Python."""

from collections import defaultdict
from functools import cache

from benchmarks.timing import comparison, in_turns, row
from kit.cups import fresh_cups
from kit.distribution import LEVELS
from kit.forecast.chain import fresh_chain
from kit.forecast.outlook import outlook
from kit.rules import Rules
from kit.solver import PERFECT, move_odds
from tests.games import run

RULES = Rules()
State = tuple[tuple[int, ...], ...]  # the chips in each cup
FRESH = tuple(RULES.moves(stones) for stones in range(11))
REPLIES = [move_odds(RULES, stones, PERFECT) for stones in range(11)]


def steps(state: State) -> list[tuple[State, float]]:
    """Each state that a defeat can lead to, with its chance."""
    discards: dict[tuple[int, int], float] = defaultdict(float)

    def walk(stones: int, chance: float, blamed: tuple[int, int] | None) -> None:
        for chip in state[stones]:
            drawn, blame = chance / len(state[stones]), (stones, chip) if len(state[stones]) > 1 else blamed
            for take, odds in REPLIES[stones - chip] or ((-1, 1.0),):  # taking the last stone loses, like facing it
                if (left := stones - chip - take) > 1:
                    walk(left, drawn * odds, blame)
                elif left and blame:
                    discards[blame] += drawn * odds

    walk(10, 1, None)
    without = {(cup, gone): tuple(chip for chip in state[cup] if chip != gone) for cup, gone in discards}
    return [((*state[: at[0]], without[at], *state[at[0] + 1 :]), chance) for at, chance in discards.items()]


def plain_mean() -> list[float]:
    @cache
    def games_to_go(state: State) -> float:
        after = steps(state)
        leaves = sum(chance for _, chance in after)
        return (1 + sum(chance * games_to_go(then) for then, chance in after)) / leaves if after else 0

    return [games_to_go(FRESH)]


def plain_forecast() -> list[float]:
    """The mean by the same recursion, which also numbers the states. Then the percentiles, game by game."""
    edges: list[list[tuple[int, float]]] = []
    stays: list[float] = []
    means: list[float] = []

    @cache
    def number(state: State) -> int:
        after = [(number(then), chance) for then, chance in steps(state)]
        leaves = sum(chance for _, chance in after)
        means.append((1 + sum(chance * means[then] for then, chance in after)) / leaves if after else 0)
        edges.append(after)
        stays.append(1 - leaves)
        return len(edges) - 1

    start = number(FRESH)
    final = [state for state, after in enumerate(edges) if not after]
    shares, finished = [0.0] * start + [1.0], [0.0]
    while finished[-1] < LEVELS[-1]:
        for state, share in enumerate(shares):  # a step leads to a lower number, so this can work in place
            if share:
                shares[state] = share * stays[state]
                for then, chance in edges[state]:
                    shares[then] += share * chance
        finished.append(sum(shares[state] for state in final))
    return [means[start], *(sum(share < level for share in finished) for level in LEVELS)]


def our_forecast() -> list[float]:
    fresh_chain.cache_clear()
    found = outlook(RULES, fresh_cups(RULES), PERFECT)
    assert found and found.exact
    return list(found.games.as_json().values())


def main() -> None:
    whole, mean, ours = in_turns(plain_forecast, plain_mean, our_forecast, rounds=7)
    row("The baseline works out", "Plain Python", "Ours", "Ratio", "By round", "Results (plain, ours)")
    for name, plain in (("The mean and three percentiles", whole), ("Only the mean", mean)):
        results = (" ".join(f"{value:.6g}" for value in side.result) for side in (plain, ours))
        row(name, *comparison(plain, ours), ", ".join(results))
    cups = run(games=12).cups
    (later,) = in_turns(lambda: [outlook(RULES, cups, PERFECT) for _ in range(1000)])
    print(f"A later forecast, from other cups: {later.seconds:.2f} ms")


if __name__ == "__main__":
    main()
