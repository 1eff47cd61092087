"""The paper score sheet: a row per game, and chips to cross out, so that a lesson needs no network."""

from kit.rules import Rules
from printables import palette
from printables.paper.marks import Box
from printables.paper.order import Order
from printables.paper.page import Page
from printables.words import _

_GAMES = 45  # at least; against sharp play, 95% of classic runs end within 41
_ROW = 7.4
_MOST_CUPS_UPRIGHT = 13
_MOST_CUPS_SIDE_BY_SIDE = 9
_NARROW = 100  # a block of less than this width has initials for the winners


def pages(order: Order, index: int) -> list[Page]:
    rules, made, game = order.rules, [], 1
    blocks = 2 if order.layout == "thrifty" and len(rules.cups) <= _MOST_CUPS_SIDE_BY_SIDE else 1
    while game <= _GAMES:
        made.append(page := Page(order.paper, landscape=len(rules.cups) > _MOST_CUPS_UPRIGHT))
        note = _("One row per game: write each drawn chip under its cup, and circle the winner.")
        if blocks > 1:
            note += " " + _("M is the machine, H the human.")
        if game == 1 and rules.learning_rule.only_discards:
            note += " " + _("Cross out each discarded chip at the top.")
        for block in page.header(_("Score sheet"), order.name(index), note).grid(blocks, 1, gap=3):
            game += _block(page, block, rules, game)
        page.footer(order.title)
    return made


def winners(*, short: bool) -> list[str]:
    """What there is to circle. The import reads each of them."""
    return _("M/H").split("/") if short else [_("machine"), _("class")]


def _block(page: Page, grid: Box, rules: Rules, first: int) -> int:
    """Returns how many games it holds."""
    crossing = first == 1 and rules.learning_rule.only_discards
    head, body = grid.split_top(12 + (5.6 * len(rules.takes) + 1.5 if crossing else 0))
    _head(page, head, rules, crossing)
    rows = body.grid(1, int(body.height / _ROW))
    for game, row in enumerate(rows, start=first):
        _row(page, row, rules, game)
    for column in _columns(grid, rules)[1:]:
        page.line((column.x, head.y + 5), (column.x, grid.bottom))
    page.rectangle(grid, stroke=palette.INK, weight=0.35)
    page.line((body.x, body.y), (body.right, body.y), colour=palette.INK, weight=0.35)
    return len(rows)


def _columns(box: Box, rules: Rules) -> list[Box]:
    number, winner, discarded = (9, 14, 17) if box.width < _NARROW else (12, 32, 24)
    game, rest = box.split_left(number)
    cups, rest = rest.split_right(winner + discarded)
    return [game, *cups.grid(len(rules.cups), 1), *rest.columns(winner, discarded)]


def _head(page: Page, box: Box, rules: Rules, crossing: bool) -> None:
    over, under = box.split_top(5)
    titles, chips = under.split_top(7)
    game, *cups, winner, discarded = _columns(titles, rules)
    span = Box(cups[0].x, over.y, cups[-1].right - cups[0].x, over.height)
    for cell, title in ((span, _("Cup")), (game, _("Game")), (winner, _("Winner")), (discarded, _("Discarded"))):
        page.text(cell.inset(0.6, 0), title, 6.5 if box.width < _NARROW else 8, bold=True, align="centre", middle=True)
    for cell, cup in zip(cups, reversed(rules.cups), strict=True):
        page.numeral(cell.inset(0.5), cup, min(3.4, cell.width * 0.43))
        for place, chip in enumerate(rules.moves(cup) if crossing else ()):
            page.chip((cell.centre[0], chips.y + 3 + 5.6 * place), min(5, cell.width - 1), chip)


def _row(page: Page, row: Box, rules: Rules, game: int) -> None:
    cells, words = _columns(row, rules), winners(short=row.width < _NARROW)
    page.line((row.x, row.y), (row.right, row.y))
    page.text(cells[0], str(game), 9, bold=True, align="centre", middle=True)
    for place, word in zip(cells[-2].inset(1, 0).grid(len(words), 1), words, strict=True):
        page.text(place, word, 7.5, colour=palette.MUTED, align="centre", middle=True)
    for half, word in zip(cells[-1].inset(0.6, 0.4).columns(1, 1), (_("cup"), _("chip")), strict=True):
        page.text(half, word, 5.5, colour=palette.MUTED)
