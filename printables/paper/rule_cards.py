"""The operator's card and the players' card, on one sheet."""

from kit.rules import Rules
from printables import palette
from printables.paper import blame_picture
from printables.paper.marks import Box
from printables.paper.order import Order
from printables.paper.page import Page
from printables.rule_words import learning_words, player_rules, stop_rule
from printables.words import _, ngettext

_PLAYERS_HEIGHT = 76


def pages(order: Order, index: int) -> list[Page]:
    page = Page(order.paper)
    operator, players = page.frame.split_bottom(8, gap=2)[0].split_bottom(_PLAYERS_HEIGHT, gap=8)
    _operator(page, _card(page, operator, _("For the operator"), order.name(index)), order.rules)
    page.line((operator.x - 2, operator.bottom + 4), (operator.right + 2, operator.bottom + 4), dash=1.5)
    _players(page, _card(page, players, _("For the players"), order.name(index)), order.rules)
    page.footer(order.title)
    return [page]


def _card(page: Page, box: Box, title: str, name: str) -> Box:
    page.rectangle(box, stroke=palette.ACCENT, weight=0.5, radius=4)
    top, body = box.inset(7, 5).split_top(10, gap=2)
    left, right = top.columns(3, 2, gap=4)
    page.text(left, title, 17, bold=True, colour=palette.ACCENT, middle=True)
    page.text(right, name, 10, bold=True, align="right", middle=True)
    return body


def _steps(page: Page, box: Box, title: str, colour: str, steps: list[str], scale: float) -> None:
    heading, body = box.split_top(6 * scale, gap=0.5)
    page.text(heading, title, 11.5 * scale**0.5, bold=True, colour=colour)
    page.steps(body, steps, 10.5 * scale**0.5)


def _operator(page: Page, box: Box, rules: Rules) -> None:
    words = learning_words(rules)
    turn = [
        _("Count the stones. Without looking, draw a chip from the cup with that number."),
        _("Take as many stones as the chip says. Lay the chip in front of its cup, and log it."),
        ngettext(
            "With {count} stone left there is no cup: take one.",
            "With {count} stones or fewer there is no cup: take one.",
            rules.cups[0] - 1,
        ),
    ]
    picture = blame_picture.draw if rules.learning_rule.moves_blame_back else None
    scale = 1 if picture else 1.35  # without a picture there is room for larger type
    sections = (
        (32, _("When it is the machine's turn"), palette.INK, turn),
        (15, _("The machine won"), palette.WIN, [words.after_win]),
        (28, _("The machine lost"), palette.DEFEAT, list(words.after_defeat)),
    )
    for height, title, colour, steps in sections:
        part, box = box.split_top(height * scale, gap=2)
        _steps(page, part, title, colour, steps, scale)
    if picture:
        place, box = box.split_bottom(18, gap=2)
        picture(page, place)
    _steps(page, box, _("When to stop"), palette.INK, [stop_rule(rules)], scale)


def _players(page: Page, box: Box, rules: Rules) -> None:
    lines = [*player_rules(rules), _("Play to win, and take turns as the challenger. Do not look into the cups.")]
    for row, line in zip(box.grid(1, len(lines)), lines, strict=True):
        dot, text = row.split_left(6)
        page.circle((dot.x + 1.5, dot.centre[1]), 1.8, fill=palette.ACCENT, stroke=None)
        page.text(text, line, 12.5, middle=True)
