"""The lab's charts."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from kit.lab.arrays import Flags
from kit.lab.bouton import are_lost
from kit.lab.classify import Model, Training
from kit.lab.maps import Map, true_map
from kit.lab.selfplay import SelfPlay
from printables import palette
from printables.figures.canvas import Chart, Theme, by_game, legend_below, render, shares_up
from printables.words import _, and_list
from printables.words.lab import learner_title, model_title


def _accuracy(model: Model) -> Chart:
    def draw(axes: Axes, theme: Theme) -> None:
        epochs, (training, validation) = range(1, len(model.history) + 1), np.array(model.history).T
        (seen,) = axes.plot(epochs, training, "--", color=theme.learners["q-learning"], linewidth=1.3)
        (unseen,) = axes.plot(epochs, validation, color=theme.learners["cups"], linewidth=1.8)
        axes.set_title(model_title(model.layers, model.encoding), size=10)
        by_game(axes, len(model.history), _("Epoch"))
        shares_up(axes, 0.4)
        legend_below(axes, [(seen, _("Training")), (unseen, _("Validation"))], 2)

    return draw


def _map(truth: Map, lost: Flags, title: str) -> Chart:
    def draw(axes: Axes, theme: Theme) -> None:
        colours = ListedColormap([palette.WASH, palette.ACCENT])
        axes.imshow(lost.reshape(truth.side, -1).T, colours, origin="lower", vmin=0, vmax=1, interpolation="nearest")
        rest = "\n" + _("Other heaps: {sizes}", sizes=and_list(truth.other_heaps)) if truth.other_heaps else ""
        axes.set(xlabel=_("Heap {number}", number=1) + rest, ylabel=_("Heap {number}", number=2))
        axes.set_title(title, size=10)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator(6, integer=True))
        key = [Patch(facecolor=colour, edgecolor=theme.muted) for colour in (palette.ACCENT, palette.WASH)]
        axes.legend(
            key, [_("Lost position"), _("Won position")], loc="upper left", bbox_to_anchor=(1, 1), handlelength=0.8
        )

    return draw


def _nothing(axes: Axes, theme: Theme) -> None:
    axes.set_axis_off()


def classification(training: Training, format: str) -> bytes:
    """A row of curves for each encoding, then the true map beside each encoding's best."""
    nim, experiment = training.experiment.nim, training.experiment
    truth = true_map(nim)
    positions = np.array(truth.positions, np.int32)
    columns = max(len(experiment.layers), len(experiment.encodings) + 1)
    charts: list[Chart] = []
    maps = [_map(truth, are_lost(nim, positions), _("The lost positions"))]
    for encoding in experiment.encodings:
        models = [model for model in training.models if model.encoding == encoding]
        charts += [*map(_accuracy, models), *[_nothing] * (columns - len(models))]
        best = max(models, key=lambda model: model.history[-1][1])
        maps.append(_map(truth, best.says_lost(positions), _("As learned") + "\n" + model_title(best.layers, encoding)))
    return render(*charts, *maps, format=format, size=(4.2, 3.4), columns=columns)


def self_play(runs: Sequence[SelfPlay], format: str) -> bytes:
    def draw(axes: Axes, theme: Theme) -> None:
        entries = []
        for run, colour, dashes in zip(runs, theme.learners.values(), ("-", "--", "-."), strict=False):
            (line,) = axes.plot(*np.array(run.history).T, dashes, color=colour, linewidth=2)
            entries.append((line, learner_title(run.name)))
        axes.set_title(_("Winning positions in which it plays a winning move"))
        by_game(axes, max(1, *(run.history[-1][0] for run in runs)), _("Games against itself"))
        shares_up(axes)
        legend_below(axes, entries, 3)

    return render(draw, format=format, size=(8, 4.5))
