"""A button on the operator's form, as a wish. A button's value is its event in words, such as "draw 7 2"."""

import re
from collections.abc import Mapping
from random import SystemRandom

from kit.events import Abandon, Draw, Outcome, Recount, Undo
from kit.play import practice_turn
from kit.refusal import Refusal
from kit.rules import LARGEST_TAKE
from kit.table import despite_discard
from server.inputs import whole
from server.recording import Wish, wish_for


def wish_from(form: Mapping[str, str], *, practice: bool) -> Wish:
    tap = form.get("tap", "")
    match [int(word) if re.fullmatch("[0-9]{1,3}", word) else word for word in tap.split()]:
        case ["draw", int(cup), int(chip)]:
            return wish_for(Draw(cup, chip))
        case ["won"]:
            return wish_for(Outcome("machine"))
        case ["lost"]:
            return wish_for(Outcome("human"))
        case ["undo"]:
            return wish_for(Undo())
        case ["abandon"]:
            return wish_for(Abandon())
        case ["recount", int(cup)]:
            counted = [chip for chip in range(1, LARGEST_TAKE + 1) if f"chip{chip}" in form]
            return wish_for(Recount(cup, {chip: whole(form, f"chip{chip}", 0) for chip in counted}))
        case ["keep", int(cup), int(chip)]:
            return Wish(tap, lambda table: despite_discard(table, Draw(cup, chip)))
        case ["take", int(take)] if practice:
            return Wish(tap, lambda table: practice_turn(table, take, SystemRandom()))
    raise Refusal("bad_request")
