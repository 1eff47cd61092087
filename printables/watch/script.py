"""A whole race, worked out: each machine's scenes, game by game, and the bands behind their curves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from kit.cups import Cups
from kit.simulation.setup import Setup
from kit.watching import ManyRuns, WatchedGame, WatchedRun, many_runs
from printables.watch.scenes import Narrator, Scene

# A run is shown for the first of these lengths that has a few games to spare after it is trained.
_LENGTHS, _TO_SPARE = (20, 30, 40, 60, 80, 100, 150, 200, 300), 3


@dataclass(frozen=True)
class Lane:
    """One machine in a race."""

    setup: Setup
    opening: Scene
    games: list[list[Scene]]
    closing: Scene
    many: ManyRuns

    @property
    def chances(self) -> list[float]:
        return [self.opening.chance, *(scenes[-1].chance for scenes in self.games)]


def lanes_of(setups: list[Setup], cups: Cups | None = None, games: int = 0, defeats: int = 0) -> list[Lane]:
    """From fresh cups, or from those that a table has after so many games and defeats."""
    runs = [WatchedRun(setup, cups) for setup in setups]
    played = [list(islice(run, _LENGTHS[-1])) for run in runs]
    needed = max(map(_games_worth_watching, setups, played))
    length = next((length for length in _LENGTHS if length >= needed), _LENGTHS[-1])
    lanes = []
    for setup, run, own in zip(setups, runs, played, strict=True):
        narrator, many = Narrator(setup, run.before, games, defeats), many_runs(replace(setup, games=length), cups)
        opening, scenes = narrator.scene, [list(narrator.game(game)) for game in own[:length]]
        lanes.append(Lane(setup, opening, scenes, narrator.closing(many), many))
    return lanes


def _games_worth_watching(setup: Setup, games: list[WatchedGame]) -> int:
    """Ratings and luck need them all: exploring fades slowly, and luck can spoil a trained machine."""
    if setup.learner != "cups" or setup.luck:
        return len(games)
    return next((number for number, game in enumerate(games, start=1) if game.after.trained), len(games)) + _TO_SPARE


def in_step(lanes: list[Lane]) -> Iterator[tuple[list[Scene], bool]]:
    """A scene for each lane, and whether a game is over with them. A short game waits for a long one."""
    yield [lane.opening for lane in lanes], True
    for games in zip(*(lane.games for lane in lanes), strict=True):
        longest = max(map(len, games))
        for step in range(longest - 1):
            yield [scenes[min(step, len(scenes) - 2)] for scenes in games], False
        yield [scenes[-1] for scenes in games], True
    yield [lane.closing for lane in lanes], True
