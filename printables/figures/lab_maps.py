"""The lab's maps of positions, for the slides."""

from kit.lab.maps import Map, Squares
from printables import palette
from printables.figures.drawing import SMALL, Drawing
from printables.paper.marks import Box, square
from printables.words import _

_AXIS = 11  # millimetres for the numbers beside and below a map


def draw_map(drawing: Drawing, box: Box, truth: Map, lost: Squares) -> None:
    """The squares in `lost` are dark, and those that differ from the truth have a dot."""
    side = min(box.width - _AXIS, box.height - _AXIS * 1.5)
    area, step = Box(box.centre[0] - (side - _AXIS) / 2, box.y, side, side), side / truth.side

    def cell(across: int, up: int) -> Box:
        return Box(area.x + across * step, area.bottom - (up + 1) * step, step, step)

    drawing.tint(area.corners, palette.MUTED, 0.1)
    for each in sorted(lost):
        drawing.rectangle(cell(*each), fill=palette.ACCENT, stroke=None)
    for each in sorted(lost ^ truth.lost):
        drawing.circle(cell(*each).centre, step * 0.6, fill=palette.DEFEAT, stroke=palette.PAPER, weight=step / 9)
    for size in (0, truth.side - 1):
        drawing.label((cell(size, 0).centre[0], area.bottom + 4.5), str(size), colour=palette.MUTED)
        drawing.label((area.x - 2, cell(0, size).centre[1]), str(size), colour=palette.MUTED, align="right")
    drawing.label((area.centre[0], area.bottom + 4.5), _("Heap {number}", number=1), colour=palette.MUTED)


def draw_map_key(drawing: Drawing, box: Box) -> None:
    up, lost, wrong = box.columns(3, 4, 4)
    drawing.text(up, "↑ " + _("Heap {number}", number=2), SMALL, colour=palette.MUTED, middle=True)
    drawing.rectangle(square((lost.x + 3, lost.centre[1]), 5.5), fill=palette.ACCENT, stroke=None)
    drawing.circle((wrong.x + 3, wrong.centre[1]), 4, fill=palette.DEFEAT, stroke=None)
    for third, meaning in ((lost, _("Lost position")), (wrong, _("The network is wrong"))):
        drawing.text(third.split_left(8)[1], meaning, SMALL, middle=True)
