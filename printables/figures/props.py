"""The things on a table, for the slides' pictures: cups, results, and bars to compare."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil

from kit.cups import Cups, chips_in
from printables import palette
from printables.figures.drawing import LARGE, SMALL, Drawing
from printables.paper.fonts import POINT, text_width
from printables.paper.marks import Box, Point, square
from printables.words import number

_CUPS_IN_A_ROW = 15
_CUP_WIDTH = 40


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    figure: str  # the value in words
    colour: str = palette.ACCENT
    pale: bool = False


def cells_in_rows(box: Box, count: int, most: int, width: float, height: float) -> list[Box]:
    """Cells in as few rows as hold `most` each, at most this large, in the middle of a box."""
    rows = ceil(count / most)
    columns = ceil(count / rows)
    return box.centred(min(box.width, columns * width), min(box.height, rows * height)).grid(columns, rows)[:count]


def draw_cup(drawing: Drawing, box: Box, cup: int, chips: Counter[int], *, lit: bool = False) -> None:
    """A cup that shows what it holds, with its number on its foot."""
    taper, foot = box.width * 0.11, min(box.height * 0.26, box.width * 0.5)
    corners = [(box.x, box.y), (box.x + taper, box.bottom), (box.right - taper, box.bottom), (box.right, box.y)]
    if lit or chips.total():
        drawing.tint(corners, palette.LIT if lit else palette.MUTED, 0.35 if lit else 0.1)
    drawing.line(
        *corners, colour=palette.INK if lit else palette.MUTED, weight=min(1.2, box.width / (20 if lit else 36))
    )
    inside, base = box.inset(taper + box.width * 0.03, 1).split_bottom(foot)
    drawing.numeral(base, cup, foot * 0.6)
    kinds, counted = chips_in(chips), max(chips.values(), default=0) > 1
    columns = 1 if counted or len(chips) <= 3 else 2
    rows = max(3, ceil(len(chips) / columns))
    diameter = min(inside.height / rows * 0.92, inside.width * (0.42 if counted or columns > 1 else 0.62))
    for place, chip in enumerate(reversed(kinds)):
        row, column = divmod(place, columns)
        x, y = inside.centre[0], inside.bottom - (row + 0.5) * diameter * 1.07
        if counted:
            drawing.chip((x - inside.width * 0.3, y), diameter, chip)
            count = Box(x - inside.width * 0.07, y - diameter / 2, inside.width * 0.62, diameter)
            drawing.text(count, f"×{number(chips[chip])}", min(SMALL, diameter * 2), middle=True)
        else:
            beside = min(columns, len(kinds) - row * columns) - 1
            drawing.chip((x + (beside / 2 - column) * diameter * 1.07, y), diameter, chip)


def draw_cups(drawing: Drawing, box: Box, cups: Cups, *, lit: Collection[int] = (), foot: float = 0) -> dict[int, Box]:
    """All cups in the order of play. Returns the strip under each, `foot` high, for a label."""
    strips, cells = {}, cells_in_rows(box, len(cups), _CUPS_IN_A_ROW, _CUP_WIDTH, _CUP_WIDTH * 1.4 + foot)
    for cup, cell in zip(sorted(cups, reverse=True), cells, strict=True):
        body, strips[cup] = cell.split_bottom(foot)
        draw_cup(drawing, body.inset(cell.width * 0.06, 1), cup, cups[cup], lit=cup in lit)
    return strips


def draw_result(drawing: Drawing, centre: Point, side: float, *, won: bool) -> None:
    """A tile with a tick for a game that the machine won, and a cross for one that it lost."""
    drawing.rectangle(square(centre, side), fill=palette.WIN if won else palette.DEFEAT, stroke=None, radius=side / 5)
    if won:
        drawing.tick(centre, side * 0.52, palette.PAPER)
    else:
        drawing.cross(centre, side * 0.44, palette.PAPER)


def draw_column(drawing: Drawing, box: Box, share: float, figure: str, colour: str) -> None:
    """An upright bar that fills this share of a box, with its figure on top."""
    height = (box.height - 10) * share
    bar = Box(box.x, box.bottom - height, box.width, height).inset(box.width * 0.18, 0)
    if height:
        drawing.rectangle(bar, fill=colour, stroke=None)
    drawing.text(Box(box.x, bar.y - 9, box.width, 9), figure, SMALL, align="centre", middle=True)


def draw_bars(drawing: Drawing, box: Box, bars: Sequence[Bar], full: float) -> None:
    """Bars from left to right, each with its label before it and its figure after it. `full` fills the room."""
    before = min(box.width * 0.42, max(text_width(bar.label, LARGE) for bar in bars) + 1)
    after = max(text_width(bar.figure, LARGE, True) for bar in bars) + 5
    for bar, row in zip(bars, cells_in_rows(box, len(bars), 1, box.width, 28), strict=True):
        name, track = row.split_left(before, gap=5)
        drawing.text(name, bar.label, LARGE, align="right", middle=True)
        track = track.inset(0, row.height * 0.16)
        length = max(0.8, (track.width - after) * bar.value / full)
        paint = None if bar.pale else bar.colour
        drawing.rectangle(track.split_left(length)[0], fill=paint, stroke=bar.colour, weight=0.8)
        size = min(LARGE, row.height * 0.9 / POINT)
        drawing.label((track.x + length + 4, track.centre[1]), bar.figure, size, bold=True, align="left")
