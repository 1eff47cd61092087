"""The guide's page on the lab."""

from kit.lab.bouton import are_lost
from kit.lab.maps import map_positions, map_side, other_heaps
from kit.lab.nim import Nim
from printables import palette
from printables.paper.flow import Flow
from printables.words import _

_CLASS_GAME = Nim(3, 20)
_MAPPED = Nim(3, 15)


def write(flow: Flow) -> None:
    flow.paragraph(
        _(
            "Play Nim with three heaps of up to {max}: take any number of stones from one heap, and the last stone "
            "wins. "
            "That makes {positions} positions, too many for cups. "
            "A neural network keeps one set of weights for them all.",
            max=_CLASS_GAME.max,
            positions=_CLASS_GAME.position_count,
        )
    )
    flow.heading(_("Ten minutes in the lab"))
    flow.rows(
        [
            (_("Open it"), _("The review ends with a link to the lab. Put it on the projector.")),
            (
                _("Raw sizes"),
                _("Train on the heaps' sizes. Ask: how well does it do on positions that it has never seen?"),
            ),
            (
                _("Binary digits"),
                _("Train again on binary digits. The map of lost positions forms, unseen ones included."),
            ),
            (
                _("The point"),
                _("Learning by heart is not generalising. How a problem is written down decides what can be learned."),
            ),
            (
                _("Going further"),
                _(
                    "These networks are given the answers. In “nimcups lab selfplay” one learns with none, as the "
                    "cups did."
                ),
            ),
        ]
    )
    flow.heading(_("The answer: Bouton's rule"))
    flow.paragraph(
        _(
            "Write the heaps in binary, one below the other. The position is lost for the player to move if every "
            "column has an even number of ones. So 3, 5 and 6 (011, 101, 110) is lost."
        )
    )
    caption = _(
        "The lost positions when the third heap holds {size}. The other two grow across and up.",
        size=other_heaps(_MAPPED)[0],
    )
    flow.paragraph(caption, colour=palette.MUTED)
    side = map_side(_MAPPED)
    cells = flow.take(76).centred(76, 76).grid(side + 1, side + 1)
    for place, lost in enumerate(are_lost(_MAPPED, map_positions(_MAPPED))):
        row, column = divmod(place, side)
        cell = cells[(side - 1 - row) * (side + 1) + column + 1]
        flow.page.rectangle(cell, fill=palette.ACCENT if lost else None, stroke=palette.LINE)
    for size in range(side):
        for cell in (cells[(side - 1 - size) * (side + 1)], cells[side * (side + 1) + size + 1]):
            flow.page.text(cell, str(size), 6, colour=palette.MUTED, align="centre", middle=True)
    flow.heading(_("Credit"))
    flow.paragraph(
        _(
            "Nim's theory is Bouton's (1901), and the matchbox learner MENACE is Michie's (1961). The terms follow "
            "Sutton and Barto (2018). Cup versions of Nim are taught in many places."
        )
    )
