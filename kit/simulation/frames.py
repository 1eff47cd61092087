"""The frames of an animation: one simulated run, with its memory after every few games."""

from collections.abc import Mapping
from dataclasses import dataclass

from kit.cups import Cups
from kit.sides import Winner
from kit.simulation.cups import CupMachines
from kit.simulation.runs import learners
from kit.simulation.setup import Setup

_MOST_FRAMES = 50
_GAMES_AT_THE_END = 10


@dataclass(frozen=True)
class Frame:
    game: int
    winner: Winner
    positions: list[int]  # that the machine faced in this game
    memory: Mapping[int, Mapping[int, float]]  # by cup and chip: a count or a rating, after it


def frames_of(setup: Setup, start: Cups | None = None) -> tuple[list[Frame], list[bool]]:
    """Frames up to a little after the last defeat, and whether each game up to there was won or tied."""
    playing = learners(setup, 1, start=start)
    winners: list[Winner] = [
        "machine" if playing.play()[0] else "human" if playing.lost[0] else "tie" for _ in range(setup.games)
    ]
    last_defeat = max((game for game, winner in enumerate(winners, start=1) if winner == "human"), default=0)
    winners = winners[: last_defeat + _GAMES_AT_THE_END]
    playing, frames, every = learners(setup, 1, start=start), [], -(-len(winners) // _MOST_FRAMES)
    for game in range(1, len(winners) + 1):
        playing.play()
        if (game - 1) % every == 0 or game == len(winners):
            memory = playing.cups(0) if isinstance(playing, CupMachines) else playing.ratings(0)
            cups = [int(rows[0]) - playing.layout.shift for rows in playing.positions if len(rows)]
            frames.append(Frame(game, winners[game - 1], cups, memory))
    return frames, [winner != "human" for winner in winners]
