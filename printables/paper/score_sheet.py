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


def pages(order: Order, index: int) -> list[Page]:
    rules, made, game = order.rules, [], 1
    while game <= _GAMES:
        made.append(page := Page(order.paper, landscape=len(rules.cups) > _MOST_CUPS_UPRIGHT))
        note = _("One row per game: write each drawn chip under its cup, and circle the winner.")
        crossing = game == 1 and rules.learning_rule.only_discards
        if crossing:
            note += " " + _("Cross out each discarded chip at the top.")
        grid = page.header(_("Score sheet"), order.name(index), note)
        head, body = grid.split_top(12 + (5.6 * len(rules.takes) + 1.5 if crossing else 0))
        _head(page, head, rules, crossing)
        rows = int(body.height / _ROW)
        for row in body.grid(1, rows):
            _row(page, _columns(row, rules), game)
            page.line((row.x, row.y), (row.right, row.y))
            game += 1
        for column in _columns(grid, rules)[1:]:
            page.line((column.x, head.y + 5), (column.x, grid.bottom))
        page.rectangle(grid, stroke=palette.INK, weight=0.35)
        page.line((body.x, body.y), (body.right, body.y), colour=palette.INK, weight=0.35)
        page.footer(order.title)
    return made


def _columns(box: Box, rules: Rules) -> list[Box]:
    game, rest = box.split_left(12)
    cups, rest = rest.split_right(56)
    return [game, *cups.grid(len(rules.cups), 1), *rest.columns(32, 24)]


def _head(page: Page, box: Box, rules: Rules, crossing: bool) -> None:
    over, under = box.split_top(5)
    titles, chips = under.split_top(7)
    game, *cups, winner, discarded = _columns(titles, rules)
    span = Box(cups[0].x, over.y, cups[-1].right - cups[0].x, over.height)
    for cell, title in ((span, _("Cup")), (game, _("Game")), (winner, _("Winner")), (discarded, _("Discarded"))):
        page.text(cell.inset(0.8, 0), title, 8, bold=True, align="centre", middle=True)
    for cell, cup in zip(cups, reversed(rules.cups), strict=True):
        page.numeral(cell.inset(0.8), cup, 3.4)
        for place, chip in enumerate(rules.moves(cup) if crossing else ()):
            page.chip((cell.centre[0], chips.y + 3 + 5.6 * place), min(5, cell.width - 1), chip)


def _row(page: Page, cells: list[Box], game: int) -> None:
    page.text(cells[0], str(game), 9, bold=True, align="centre", middle=True)
    for half, word in zip(cells[-2].inset(1, 0).columns(1, 1), (_("machine"), _("class")), strict=True):
        page.text(half, word, 7.5, colour=palette.MUTED, align="centre", middle=True)
    for half, word in zip(cells[-1].inset(0.8, 0.4).columns(1, 1), (_("cup"), _("chip")), strict=True):
        page.text(half, word, 5.5, colour=palette.MUTED)
