"""The frames of an animation: one simulated run, with its memory after every few games."""

from collections.abc import Mapping
from dataclasses import dataclass

from kit.cups import Cups
from kit.simulation.cups import CupMachines
from kit.simulation.runs import learners
from kit.simulation.setup import Setup

_MOST_FRAMES = 50
_WINS_AT_THE_END = 10


@dataclass(frozen=True)
class Frame:
    game: int
    won: bool
    positions: list[int]  # that the machine faced in this game
    memory: Mapping[int, Mapping[int, float]]  # by cup and chip: a count or a rating, after it


def frames_of(setup: Setup, start: Cups | None = None) -> tuple[list[Frame], list[bool]]:
    """Frames up to a little after the last defeat, and whether each game up to there was won."""
    playing = learners(setup, 1, start=start)
    won = [bool(playing.play()[0]) for _ in range(setup.games)]
    last_defeat = max((game for game, each in enumerate(won, start=1) if not each), default=0)
    won = won[: last_defeat + _WINS_AT_THE_END]
    playing, frames, every = learners(setup, 1, start=start), [], -(-len(won) // _MOST_FRAMES)
    for game in range(1, len(won) + 1):
        playing.play()
        if (game - 1) % every == 0 or game == len(won):
            memory = playing.cups(0) if isinstance(playing, CupMachines) else playing.ratings(0)
            cups = [int(rows[0]) - playing.layout.shift for rows in playing.positions if len(rows)]
            frames.append(Frame(game, won[game - 1], cups, memory))
    return frames, won
