"""What the lab cannot do."""

from printables.words import N_, Messages

MESSAGES: Messages = {
    "lab_too_large": N_(
        "{heaps} heaps of up to {max} give {positions} positions, too many for memory. Use --max {limit} or less."
    ),
    "lab_no_such_heap": N_("There is no heap {heap}. Choose one from 1 to {heaps}."),
    "lab_heap_empty": N_("Heap {heap} is empty. Choose another."),
    "lab_bad_take": N_("Take at least 1 and at most {count} from heap {heap}."),
    "lab_bad_link": N_("This link holds no game that can be played. Open the lab again from the review."),
    "checkpoint_damaged": N_("This file is damaged, or is not a checkpoint. It was left as it is. Name another file."),
    "checkpoint_newer": N_("This checkpoint comes from a newer version. Update Cups and Chips, or name another file."),
    "checkpoint_mismatch": N_("This checkpoint was made with {option}. Use that option, or name another file."),
}
