"""The files that the kit comes in."""

from printables.words import N_

PARTS = {
    "kit": N_("The whole kit"),
    "labels": N_("Cup labels"),
    "chips": N_("Chips, stones and checklist"),
    "rules": N_("Rule cards and table card"),
    "score-sheet": N_("Score sheet"),
    "worksheet": N_("Worksheet"),
    "pairs": N_("The machine on one sheet"),
    "guide": N_("Trainer's guide"),
    "alignment": N_("Alignment page"),
}
