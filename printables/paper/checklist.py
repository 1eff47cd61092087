"""A checklist for filling the cups."""

from math import ceil

from printables import palette
from printables.paper.chip_rows import chip_row
from printables.paper.chips import count_in_words
from printables.paper.flow import Flow
from printables.paper.marks import Box, square
from printables.paper.order import Order
from printables.paper.page import Page
from printables.words import _, ngettext


def pages(order: Order, index: int) -> list[Page]:
    rules = order.rules
    flow = Flow(order.paper, _("Set up the table"), order.name(index))
    steps = [
        _("Label the cups, and line them up from the largest number down. Nobody should see inside."),
        _("Fill each cup as shown below.") + " " + count_in_words(rules),
        ngettext("Lay out {count} stone and the tray.", "Lay out {count} stones and the tray.", rules.stones),
        _("Hand out the rule cards, the score sheet and a pen.")
        if order.paper_only
        else _("Hand out the rule cards, the score sheet and a pen. Stand the table card where the operator sits."),
    ]
    flow.bullets(steps, tick_boxes=True)
    page, columns = flow.page, 1 if len(rules.cups) <= 12 else 2
    rows = ceil(len(rules.cups) / columns)
    room = flow.room.inset(0, 3)
    cells = Box(room.x, room.y, room.width, min(room.height, rows * 18)).grid_by_columns(columns, rows)
    for cell, cup in zip(cells, reversed(rules.cups), strict=False):
        page.line((cell.x, cell.y), (cell.right - 4 * (columns - 1), cell.y), colour=palette.LINE)
        tick, rest = cell.inset(0, 2).split_left(9)
        name, row = rest.split_left(40 if columns == 1 else 27, gap=2)
        page.rectangle(square((tick.x + 2.5, tick.centre[1]), 5), stroke=palette.MUTED, radius=0.8)
        page.text(name, _("Cup {cup}", cup=cup), 15 if columns == 1 else 10.5, bold=True, middle=True)
        chip_row(page, row.centred(row.width - 4, min(row.height, 11)), rules, cup, centred=False)
    page.footer(order.title)
    return flow.pages
