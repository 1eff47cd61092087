"""The files that the kit comes in."""

from printables.words import N_

PARTS = {
    "kit": N_("The whole kit"),
    "on-card": N_("All that goes on card"),
    "on-paper": N_("All that goes on plain paper"),
    "labels": N_("Cup labels"),
    "chips": N_("Chips and stones"),
    "rules": N_("Table mat or rule cards"),
    "score-sheet": N_("Score sheet"),
    "worksheet": N_("Worksheet"),
    "pairs": N_("The machine on one sheet"),
    "chart": N_("Class chart"),
    "guide": N_("Trainer's guide"),
    "alignment": N_("Alignment page"),
}
# The parts that gather others: the whole kit, and the kit by what it is printed on.
COLLECTIONS = ("kit", "on-card", "on-paper")
OPTIONAL = tuple(part for part in PARTS if part not in COLLECTIONS)
LAYOUTS = ("thrifty", "roomy")
