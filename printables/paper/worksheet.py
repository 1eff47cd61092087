"""A worksheet for participants. It asks, and never tells."""

from printables import palette
from printables.paper import rating_exercises
from printables.paper.flow import Flow
from printables.paper.marks import Box
from printables.paper.order import Order
from printables.paper.page import Page
from printables.words import _

_GAMES, _DEFEATS = 40, 20


def pages(order: Order) -> list[Page]:
    flow = Flow(order.paper, _("Worksheet"), order.title)
    flow.heading(_("Before the first game"))
    flow.question(_("Can cups of chips learn to beat you? After how many games, do you think?"))
    flow.heading(_("While you play"))
    flow.paragraph(
        _("Start at 0. After each game, go one square to the right. If the machine lost, go one square up, too.")
    )
    _graph(flow.page, flow.take(65))
    flow.heading(_("Afterwards"))
    flow.paragraph(_("Find each of these on your table."))
    terms = (_("Agent"), _("Environment"), _("State"), _("Action"), _("Reward"), _("Policy"))
    for cell, term in zip(flow.take(24).grid(2, 3), terms, strict=True):
        name, blank = cell.split_left(30)
        flow.page.text(name, term, 9.5, bold=True, middle=True)
        flow.page.line((blank.x, blank.bottom - 1.5), (blank.right - 6, blank.bottom - 1.5))
    flow.question(_("Which games changed the cups? Which cups changed first?"))
    flow.question(_("How many stones would you hate to face? Why?"))
    flow.question(_("Does the machine have a plan? Where does it keep what it has learned?"))
    flow.question(_("Think of something that you are learning. What is the reward, and who decides on it?"))
    rating_exercises.write(flow, order.rules)
    for page in flow.pages:
        page.footer()
    return flow.pages


def _graph(page: Page, box: Box) -> None:
    plot = Box(box.x + 9, box.y + 5, box.width - 13, box.height - 14)
    page.text(box.split_top(4)[0], "↑ " + _("Defeats so far"), 8, colour=palette.MUTED)
    page.text(box.split_bottom(4)[1], _("Game") + " →", 8, colour=palette.MUTED, align="right")
    for game in range(_GAMES + 1):
        x = plot.x + plot.width * game / _GAMES
        page.line((x, plot.y), (x, plot.bottom), colour=palette.LINE if game % 5 else palette.MUTED, weight=0.15)
        if game % 5 == 0:
            page.text(Box(x - 4, plot.bottom + 1, 8, 4), str(game), 8, align="centre")
    for defeats in range(_DEFEATS + 1):
        y = plot.bottom - plot.height * defeats / _DEFEATS
        page.line((plot.x, y), (plot.right, y), colour=palette.LINE if defeats % 5 else palette.MUTED, weight=0.15)
        if defeats % 5 == 0:
            page.text(Box(box.x, y - 2, 7, 4), str(defeats), 8, align="right", middle=True)
