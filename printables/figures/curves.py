"""Learning curves: the class's and each table's, over the simulated ranges."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from kit.review.course import Review, chart_length
from kit.review.history import History
from kit.review.table import TableReview
from kit.simulation.layout import Array
from printables.figures.canvas import DASHES, Chart, Theme, by_game, counts_up, legend_below, shares_up
from printables.paper.fonts import readable
from printables.terms import kind_label, opponent_name
from printables.words import _
from printables.words.review import learner_name

MEASURES = ("chance", "defeats", "won")
_MARKERS = "s^Dv"
_MOST_DOTS = 100


def measure_title(measure: str, opponent: float) -> str:
    chance = _("Chance to win against {opponent}", opponent=opponent_name(opponent))
    return {"chance": chance, "defeats": _("Defeats so far"), "won": _("Games won so far")}[measure]


def _ranges(axes: Axes, theme: Theme, review: Review, measure: str, games: int) -> list[tuple[Any, str]]:
    entries = []
    for learner, band in review.bands(games).items():
        defeats = band.defeats[:, : games + 1]
        steps = np.arange(defeats.shape[1])
        rows = {"chance": band.win_chance[:, : games + 1], "defeats": defeats, "won": steps - defeats}[measure]
        area = axes.fill_between(steps, rows[0], rows[2], color=theme.learners[learner], alpha=0.2, linewidth=0)
        (line,) = axes.plot(steps, rows[1], DASHES[learner], color=theme.learners[learner], linewidth=1.3)
        entries.append(((area, line), _("{learner}, simulated (5–95%)", learner=learner_name(learner))))
    return entries


def _marked(name: str, review_or_table: Review | TableReview) -> str:
    return name if review_or_table.kind == "real" else f"{name[:28]} ({kind_label(review_or_table.kind)})"


def class_curve(review: Review) -> Chart:
    def draw(axes: Axes, theme: Theme) -> None:
        games = chart_length(max(len(each.curve) for each in (review, *review.overlays)) - 1)
        entries = _ranges(axes, theme, review, "chance", games)
        for place, other in enumerate(review.overlays):
            chances = [point.win_chance for point in other.curve]
            style: dict[str, Any] = {"marker": _MARKERS[place], "markevery": max(1, games // 15), "markersize": 5}
            (line,) = axes.plot(chances, color=theme.muted, linewidth=1.3, **style)
            entries.insert(place, (line, _marked(readable(other.course.name, _("Course") + f" {place + 2}"), other)))
        (line,) = axes.plot([point.win_chance for point in review.curve], color=theme.ink, linewidth=3)
        by_game(axes, games)
        shares_up(axes)
        entries.insert(0, (line, _marked(_("This class"), review)))
        _tables_behind(axes, theme, review, entries)
        legend_below(axes, entries, 2 if axes.figure.bbox.width / axes.figure.dpi > 7 else 1)

    return draw


def _tables_behind(axes: Axes, theme: Theme, review: Review, entries: list[tuple[Any, str]]) -> None:
    """A strip under the curve that counts the tables behind each point."""
    counts = [point.tables + point.finished for point in review.curve]
    if not counts:
        return
    floor, height, games = -0.2, 0.08, axes.get_xlim()[1]
    axes.set_ylim(floor, 1.04)
    axes.set_yticks([0, 0.25, 0.5, 0.75, 1])
    tops = [floor + height * count / counts[0] for count in counts]
    strip = axes.fill_between(range(len(counts)), floor, tops, step="pre", color=theme.muted, alpha=0.35, linewidth=0)
    labelled = -games
    for game, count in enumerate(counts):
        if (not game or count != counts[game - 1]) and game - labelled > games / 14:
            axes.text(max(0, game - 1) + games / 150, tops[game] + 0.01, str(count), size=9, color=theme.muted)
            labelled = game
    entries.append((strip, _("Tables behind each point")))


def _series(history: History, measure: str) -> Array:
    defeats = np.array(history.defeats)
    every = {"chance": history.chances, "defeats": defeats, "won": np.arange(len(defeats)) - defeats}
    return np.asarray(every[measure])


def table_curve(review: Review, table: TableReview, measure: str) -> Chart:
    def draw(axes: Axes, theme: Theme) -> None:
        played, finish = table.history, table.finish if review.options.finish else None
        games = chart_length(len((finish or played).games))
        entries = _ranges(axes, theme, review, measure, games)
        if finish:
            steps = range(len(played.games), len(finish.games) + 1)
            (line,) = axes.plot(steps, _series(finish, measure)[steps.start :], ":", color=theme.ink, linewidth=2)
            entries.insert(0, (line, _("Simulated finish")))
        values = _series(played, measure)
        (line,) = axes.plot(values, color=theme.ink, linewidth=2.4)
        if measure == "chance" and 0 < len(played.games) <= _MOST_DOTS:
            for won, marker, colour, label in (
                (True, "o", theme.win, _("Machine won")),
                (False, "X", theme.defeat, _("Machine lost")),
            ):
                at = np.flatnonzero(np.array(played.won) == won) + 1
                (dots,) = axes.plot(
                    at,
                    values[at],
                    marker,
                    color=colour,
                    markersize=6.5,
                    markeredgecolor=theme.paper,
                    markeredgewidth=0.5,
                )
                entries.append((dots, label))
        by_game(axes, games)
        (shares_up if measure == "chance" else counts_up)(axes)
        legend_below(axes, [(line, _marked(_("This table"), table)), *entries])

    return draw
