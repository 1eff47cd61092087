"""A timeline of discards, which shows blame moving backwards."""

from collections import Counter
from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from kit.review.course import chart_length
from kit.review.history import History
from kit.rules import Rules
from printables import palette
from printables.figures.canvas import Chart, Theme, by_game, legend_below
from printables.words import _

_MOST_NUMBERED = 120


def timeline(rules: Rules, histories: Sequence[History]) -> Chart:
    """One table's discards as numbered chips, or several tables' as dots that grow with their number."""

    def draw(axes: Axes, theme: Theme) -> None:
        discards = [discard for history in histories for discard in history.discards]
        games = chart_length(max((discard.game for discard in discards), default=0))
        moves = {(each.game, each.passed[0], each.cup) for each in discards if each.passed}
        if moves:
            axes.vlines(*zip(*moves, strict=True), color=theme.muted, linewidth=1, zorder=2)
            axes.plot([move[0] for move in moves], [move[1] for move in moves], "^", color=theme.muted, markersize=4)
        if len(histories) == 1 and len(discards) <= _MOST_NUMBERED:
            size = 12 if len(rules.cups) <= 14 and games <= 60 else 8
            for each in discards:
                axes.plot(each.game, each.cup, "o", color=palette.CHIP[each.chip], markersize=size, zorder=3)
                colour = palette.ON_CHIP[each.chip]
                axes.text(
                    each.game,
                    each.cup,
                    str(each.chip),
                    ha="center",
                    va="center_baseline",
                    size=size * 0.7,
                    weight="bold",
                    color=colour,
                )
        elif places := Counter((each.game, each.cup) for each in discards):
            sizes = [25 + 90 * (count - 1) / max(places.values()) for count in places.values()]
            axes.scatter([at[0] for at in places], [at[1] for at in places], sizes, color=theme.defeat, zorder=3)
        by_game(axes, games)
        axes.set_ylim(rules.cups[0] - 0.7, rules.stones + 0.7)
        axes.set_yticks(rules.cups[:: -1 if len(rules.cups) <= 14 else -3])
        axes.set_ylabel(_("Cup"))
        if moves:
            legend_below(
                axes, [(Line2D([], [], color=theme.muted, marker="^", markersize=4), _("Blame moved back from here"))]
            )

    return draw
