"""Rules, names and sizes that are not allowed."""

from printables.words import N_, Messages

MESSAGES: Messages = {
    "rule_out_of_range": N_("The rule “{rule}” must be a whole number from {low} to {high}."),
    "rule_not_a_choice": N_("The rule “{rule}” must be {choices}."),
    "rule_not_used": N_("The rule “{rule}” means nothing under “{learning}”. Leave it out, or choose “beads”."),
    "rule_not_in_game": N_("The rule “{rule}” means nothing in the game “{game}”. Leave it out."),
    "not_rules": N_("The rules must be a Rules(...) or one of the PRESETS."),
    "bad_learning_name": N_(
        "Name the learning rule with small letters, digits and dashes, starting with a letter. It cannot be {taken}."
    ),
    "not_a_learning_rule": N_("A learning rule must be a LearningRule(...) around your function."),
    "learning_gives_no_changes": N_(
        "The learning rule “{learning}” must return a tuple of Change(cup, chip, change), in whole numbers."
    ),
    "learning_change_impossible": N_(
        "The learning rule “{learning}” asks for an impossible change to chip {chip} in cup {cup}. "
        "It can only change the cup's own chips, and take out no more than there are."
    ),
    "unknown_rule": N_("There is no rule “{rule}”. Use {choices}."),
    "rules_not_an_object": N_("The rules must be a JSON object, with a key for each rule that you change."),
    "all_cups_real": N_(
        "Only a machine with hundreds of cups can leave turns to the computer. Leave that setting out."
    ),
    "bad_real_turns": N_("The turns with real cups must be a whole number from 1 to {limit}."),
    "bad_takes": N_("The takes must be two or more different numbers from 1 to {high}, and 1 must be among them."),
    "no_cup_reached": N_("With these rules the machine never has a choice. Use {needed} stones or more."),
    "name_missing": N_("The name is empty. Type a name."),
    "name_too_long": N_("A name can have {limit} characters at most. Shorten it."),
    "name_unprintable": N_("The name holds a line break or a control character. Type it on one line."),
    "too_many_tables": N_("A course can have {limit} tables at most. Start a second course for the rest."),
    "table_full": N_("A table can hold {limit} events at most. Go on at a new table."),
    "course_full": N_("A course can hold {limit} events at most. Go on in a new course."),
}
