"""One simulated training run as a GIF: the stones, the win rate, and the cups or the heat map."""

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


def animation(setup: Setup, start: Cups | None = None) -> bytes:
    frames, won = frames_of(setup, start)
    rates = [float(np.mean(won[max(0, game - _RECENT) : game])) for game in range(1, len(won) + 1)]
    pictures = []
    with figure((9, 5)) as drawn:
        drawn.suptitle(simulation_heading(setup), size=12)
        axes = drawn.subplot_mosaic("ss;rm", height_ratios=[1, 4])
        (line,) = axes["r"].plot([], [], color=LIGHT.learners[setup.learner], linewidth=2)
        win_rate_axes(axes["r"], len(won))
        axes["r"].set_title(_("Share of the last ten games won"))
        for frame in frames:
            _stones(axes["s"], setup, frame)
            _memory(axes["m"], setup, frame)
            line.set_data(range(1, frame.game + 1), rates[: frame.game])
            pictures.append(Image.open(BytesIO(saved(drawn, "png", dpi=90))).convert("RGB").quantize(128))
            drawn.set_layout_engine("none")  # later frames keep the first one's layout
    written = BytesIO()
    times = [400] * (len(pictures) - 1) + [3000]
    pictures[0].save(written, "GIF", save_all=True, append_images=pictures[1:], duration=times, loop=0)
    return written.getvalue()


def _stones(axes: Axes, setup: Setup, frame: Frame) -> None:
    axes.clear()
    axes.set_axis_off()
    result = outcome_title("machine" if frame.won else "human")
    axes.set_title(_("Game {game}", game=frame.game) + f" · {result}", color=LIGHT.win if frame.won else LIGHT.defeat)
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
    size = min(22, 250 / len(rules.cups), 150 / len(rules.takes))
    for cup, chips in frame.memory.items():
        for row, (chip, value) in enumerate(chips.items()):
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
        xlim=(rules.stones + 0.6, rules.cups[0] - 0.6),
        ylim=(len(rules.takes) - 0.4, -0.6),
        xlabel=_("Cup"),
        ylabel=_("Chip"),
    )
    axes.set_xticks(rules.cups[:: -1 if len(rules.cups) <= 14 else -3])
    axes.set_yticks(range(len(rules.takes)), [str(take) for take in rules.takes])
    axes.set_title(_("The cups") if are_cups else _("The ratings"))
