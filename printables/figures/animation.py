"""One simulated training run as a GIF: the positions faced, the win rate, and the cups or the heat map."""

from io import BytesIO

import numpy as np
from matplotlib.axes import Axes
from PIL import Image

from kit.cups import Cups
from kit.simulation.frames import Frame, frames_of
from kit.simulation.setup import Setup
from printables import palette
from printables.figures.canvas import LIGHT, figure, saved
from printables.figures.simulation import win_rate_axes
from printables.instructions import outcome_title
from printables.words import _, number
from printables.words.review import simulation_heading

_RECENT = 10
_MOST_CUPS = 30  # of more, only those of the first two turns are shown


def animation(setup: Setup, start: Cups | None = None) -> bytes:
    frames, not_lost = frames_of(setup, start)
    rates = [float(np.mean(not_lost[max(0, game - _RECENT) : game])) for game in range(1, len(not_lost) + 1)]
    pictures, ties = [], setup.rules.graph.has_ties
    with figure((9, 5)) as drawn:
        drawn.suptitle(simulation_heading(setup), size=12)
        axes = drawn.subplot_mosaic("ss;rm", height_ratios=[1, 4])
        (line,) = axes["r"].plot([], [], color=LIGHT.learners[setup.learner], linewidth=2)
        win_rate_axes(axes["r"], len(not_lost))
        axes["r"].set_title(_("Share of the last ten games not lost") if ties else _("Share of the last ten games won"))
        for frame in frames:
            _game(axes["s"], setup, frame)
            _memory(axes["m"], setup, frame)
            line.set_data(range(1, frame.game + 1), rates[: frame.game])
            pictures.append(Image.open(BytesIO(saved(drawn, "png", dpi=90))).convert("RGB").quantize(128))
            drawn.set_layout_engine("none")  # later frames keep the first one's layout
    written = BytesIO()
    times = [400] * (len(pictures) - 1) + [3000]
    pictures[0].save(written, "GIF", save_all=True, append_images=pictures[1:], duration=times, loop=0)
    return written.getvalue()


def _game(axes: Axes, setup: Setup, frame: Frame) -> None:
    axes.clear()
    axes.set_axis_off()
    colour = {"machine": LIGHT.win, "human": LIGHT.defeat, "tie": palette.MUTED}[frame.winner]
    axes.set_title(_("Game {game}", game=frame.game) + f" · {outcome_title(frame.winner)}", color=colour)
    if setup.rules.graph.has_board:
        cups = "  →  ".join(_("Cup {cup}", cup=cup) for cup in frame.positions)
        axes.text(0.5, 0.5, cups, transform=axes.transAxes, ha="center", va="center", size=13, color=palette.ACCENT)
    else:
        _stones(axes, setup, frame)


def _stones(axes: Axes, setup: Setup, frame: Frame) -> None:
    for stones in range(1, setup.rules.stones + 1):
        faced, size = stones in frame.positions, min(26, 480 / setup.rules.stones)
        axes.plot(stones, 0, "o", markersize=size, color=palette.ACCENT if faced else palette.LINE)
        axes.text(
            stones,
            0,
            str(stones),
            ha="center",
            va="center_baseline",
            size=size * 0.42,
            color=palette.PAPER if faced else palette.INK,
        )
    axes.text(
        0.5,
        -0.1,
        _("Dark: the stones that the machine faced"),
        transform=axes.transAxes,
        ha="center",
        size=9,
        color=palette.MUTED,
    )
    axes.set_xlim(setup.rules.stones + 0.7, 0.3)


def _memory(axes: Axes, setup: Setup, frame: Frame) -> None:
    axes.clear()
    rules, are_cups = setup.rules, setup.learner == "cups"
    graph = rules.graph
    cups = [cup for cup in graph.chips if len(graph.cups) <= _MOST_CUPS or graph.turns[cup] <= 2]
    fullest = max((graph.chips[cup] for cup in cups), key=len)
    size = min(22, 250 / len(cups), 100 / len(fullest))
    for cup in cups:
        for row, (chip, value) in enumerate(frame.memory[cup].items()):
            if are_cups:
                axes.plot(cup, row, "o", markersize=size, color=palette.CHIP[chip], alpha=1 if value else 0.12)
                text, colour = str(chip), palette.ON_CHIP[chip] if value else palette.LINE
                if value > 1:
                    axes.text(cup, row + 0.36, f"×{value}", ha="center", va="center", size=size * 0.36)
            else:
                axes.bar(cup, 0.96, 0.96, row - 0.48, color=palette.heat(value))
                text, colour = number(value, 1), palette.INK
            axes.text(
                cup, row, text, ha="center", va="center_baseline", size=size * (0.5 if are_cups else 0.4), color=colour
            )
    axes.set(
        xlim=(cups[0] - 0.6, cups[-1] + 0.6) if cups[0] < cups[-1] else (cups[0] + 0.6, cups[-1] - 0.6),
        ylim=(len(fullest) - 0.4, -0.6),
        xlabel=_("Cup"),
        ylabel=_("Chip"),
    )
    axes.set_xticks(cups[:: 1 if len(cups) <= 14 else 3])
    axes.set_yticks(range(len(fullest)), [str(chip) for chip in fullest])
    axes.set_title(_("The cups") if are_cups else _("The ratings"))
