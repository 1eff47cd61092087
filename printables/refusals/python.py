"""Arguments that a script gets wrong."""

from printables.words import N_, Messages

MESSAGES: Messages = {
    "unknown_keyword": N_("There is no option “{keyword}”. The function's help lists them all."),
    "rules_unclear": N_("Give the rules once: as Rules(…), as a preset's name, or as keywords such as stones=7."),
    "bad_opponent": N_("The opponent must be “perfect”, “random” or a number from 0 to 1."),
    "not_a_path": N_("Give the file by its name, such as “score-sheet.csv”."),
    "file_unreadable": N_("{file} cannot be read: {cause}. Check the path and try again."),
    "sheet_holds_cups": N_("A sheet holds cups, not ratings. Leave out the learner."),
    "no_such_table": N_("The file has no such table. Choose one from 1 to {limit}."),
}
