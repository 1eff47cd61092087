"""The exact forecast for the default rules, against a plain-Python walk of the same chain."""

from collections import defaultdict
from functools import cache

from benchmarks.timing import row, timed
from kit.cups import fresh_cups
from kit.forecast.chain import fresh_chain
from kit.forecast.outlook import outlook
from kit.rules import Rules
from kit.solver import PERFECT, move_odds
from tests.games import run

RULES = Rules()
State = tuple[tuple[int, ...], ...]  # the chips in each cup
REPLIES = [move_odds(RULES, stones, PERFECT) for stones in range(11)]


@cache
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


def plain_mean() -> float:
    """Game by game, until a millionth of the runs is left: what four decimals of the mean need."""
    now, mean = {tuple(RULES.moves(stones) for stones in range(11)): 1.0}, 0.0
    while (unfinished := sum(now.values())) > 1e-6:
        mean += unfinished
        then: dict[State, float] = defaultdict(float)
        for state, share in now.items():
            then[state] += share
            for after, chance in steps(state):
                then[state] -= share * chance
                then[after] += share * chance
        now = {state: share for state, share in then.items() if steps(state)}
    return mean


def our_mean() -> float:
    fresh_chain.cache_clear()
    found = outlook(RULES, fresh_cups(RULES), PERFECT)
    return found.games.mean if found else 0


def main() -> None:
    cups = run(games=12).cups
    (slow, expected), (fast, found) = timed(plain_mean), timed(our_mean, 3)
    later, _ = timed(lambda: outlook(RULES, cups, PERFECT))
    row("Plain walk", "Ours", "Ratio", "A later forecast, from other cups", "Mean (plain, ours)")
    row(
        f"{slow:.1f} s",
        f"{fast:.2f} s",
        f"{slow / fast:.0f}×",
        f"{later * 1000:.1f} ms",
        f"{expected:.4f}, {found:.4f}",
    )


if __name__ == "__main__":
    main()
