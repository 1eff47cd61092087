"""The discard tray, and paper stones for a table that has no pebbles."""

from printables import palette
from printables.paper.cutting import cut_grid
from printables.paper.order import Order
from printables.paper.page import Page
from printables.words import _

_STONE = (31.0, 24.0)
_TRAY_HEIGHT = 88


def pages(order: Order, index: int) -> list[Page]:
    page = Page(order.paper)
    note = _("Cut off the tray and lay it beside the cups. Cut out the stones, or use pebbles, coins or sweets.")
    tray, rest = page.header(_("Tray and stones"), order.name(index), note).split_top(_TRAY_HEIGHT, gap=10)
    page.rectangle(tray.inset(2), stroke=palette.DEFEAT, weight=0.6, radius=8)
    title, inside = tray.inset(8).split_top(10)
    page.text(title, _("Discarded chips"), 20, bold=True, colour=palette.DEFEAT, align="centre")
    page.text(inside.split_bottom(6)[1], order.name(index), 10, colour=palette.MUTED, align="centre")
    page.line((tray.x, tray.bottom + 4), (tray.right, tray.bottom + 4))
    for box in cut_grid(page, rest, _STONE, order.rules.stones):
        page.rectangle(box.centred(22, 15), fill=palette.WASH, stroke=palette.MUTED, weight=0.5, radius=7.4)
    page.footer(order.title)
    return [page]
