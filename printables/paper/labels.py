"""Cup labels: a big numeral, a QR code, and the chips that belong inside."""

from printables import palette
from printables.paper.chip_rows import chip_row
from printables.paper.cutting import cut_grid, on_stock
from printables.paper.marks import Box
from printables.paper.order import Order
from printables.paper.page import Page
from printables.paper.stock import LABEL_STOCKS
from printables.words import _

PLAIN = (62.0, 42.0)
_FOOT = 22.0  # of a stand
_CODE = 21.0  # a larger code bends too far round a cup
_QUIET = 3.0


def pages(order: Order, index: int) -> list[Page]:
    if order.labels in LABEL_STOCKS:
        return _on_stock(order, index)
    stand, cups, made = order.labels == "stand", list(reversed(order.rules.cups)), []
    if stand:
        note = _("Cut along the solid lines. Fold back along the dashed ones, and tuck the short end under as a foot.")
    else:
        note = _("Cut along the lines, and tape a label to each cup. Line the cups up from the largest number down.")
    while cups:
        made.append(page := Page(order.paper))
        room = page.header(_("Cup labels"), order.name(index), note).inset(0, 2)
        for box in cut_grid(page, room, (PLAIN[0], 2 * PLAIN[1] + _FOOT) if stand else PLAIN, len(cups)):
            if stand:
                box = Box(box.x, box.y + PLAIN[1], *PLAIN)
                for y in (box.y, box.bottom):
                    page.line((box.x, y), (box.right, y), dash=1.5)
            draw(page, box.inset(3), order, index, cups.pop(0))
        page.footer(order.title)
    return made


def _on_stock(order: Order, index: int) -> list[Page]:
    stock, cups, made = LABEL_STOCKS[order.labels], list(reversed(order.rules.cups)), []
    caption = " · ".join(part for part in (_("Cup labels"), stock.title, order.name(index)) if part)
    for page, boxes in on_stock(stock, order.offset, len(cups), caption, order.start if index == 0 else 1):
        made.append(page)
        for box in boxes:
            draw(page, box.inset(stock.margin), order, index, cups.pop(0))
    return made


def draw(page: Page, box: Box, order: Order, index: int, cup: int) -> None:
    if link := order.link(index, cup):
        side = min(_CODE, box.height - 1.4)
        box, right = box.centred(min(box.width, 76), box.height).split_right(side + 2, gap=_QUIET - 1)
        page.code(right.centred(side, side), link)
    if order.name(index):
        box, strip = box.split_bottom(3, gap=0.3)
        page.text(strip, order.name(index), 6, colour=palette.MUTED, align="centre")
    top, row = box.split_bottom(min(10, box.height * 0.26), gap=0.5)
    page.numeral(top, cup, min(26, top.height * 0.8))
    chip_row(page, row, order.rules, cup)
