"""Chips to cut from card, or to stick on poker chips. Spares look like the rest."""

from collections import Counter

from kit.cups import fresh_cups
from kit.rules import Rules
from printables.paper.cutting import cut_grid, on_stock
from printables.paper.order import Order
from printables.paper.page import Page
from printables.paper.stock import STICKER_STOCKS
from printables.words import _, and_list

SIDE = 26.0
_SPARES = 3
_WINS_TO_STOCK_FOR = 20


def needed(rules: Rules) -> Counter[int]:
    return sum(fresh_cups(rules).values(), Counter[int]())


def spares(rules: Rules) -> int:
    """Of each kind. A rule that adds chips needs a supply."""
    return _SPARES + (0 if rules.learning_rule.only_discards else _WINS_TO_STOCK_FOR * rules.reward)


def printed(rules: Rules) -> list[int]:
    return [chip for chip, count in sorted(needed(rules).items()) for _copy in range(count + spares(rules))]


def count_in_words(rules: Rules) -> str:
    kinds = (_("{count} × chip {chip}", count=count, chip=chip) for chip, count in sorted(needed(rules).items()))
    return _("The cups take {chips}. Spares of each kind: {spares}.", chips=and_list(kinds), spares=spares(rules))


def pages(order: Order, index: int) -> list[Page]:
    chips, made = printed(order.rules), []
    if stock := STICKER_STOCKS.get(order.chips):
        caption = " · ".join(part for part in (_("Stickers for poker chips of one colour"), order.name(index)) if part)
        for page, boxes in on_stock(stock, order.offset, len(chips), caption):
            made.append(page)
            for box in boxes:
                page.chip(box.centre, box.width - 2 * stock.margin - 1, chips.pop(0))
        return made
    advice = _("Print on one side of thick card and cut along the lines, so that all chips feel the same.")
    while chips:
        made.append(page := Page(order.paper))
        room = page.header(_("Chips"), order.name(index), f"{advice} {count_in_words(order.rules)}").inset(0, 2)
        for box in cut_grid(page, room, (SIDE, SIDE), len(chips)):
            page.chip(box.centre, SIDE * 0.66, chips.pop(0))
        page.footer(order.title)
    return made
