"""The rules in words, the same on paper and on pages."""

from collections.abc import Callable
from dataclasses import dataclass

from kit.rules import Rules
from kit.solver import machine_can_win
from printables.words import _, ngettext, or_list, percent


@dataclass(frozen=True)
class LearningWords:
    title: str
    after_win: str
    after_defeat: tuple[str, ...]  # steps, in order


def _blame(rules: Rules) -> LearningWords:
    return LearningWords(
        _("Discard, with backward blame"),
        _("Put every chip back into its cup."),
        (
            _("Look into the cup that you drew from last."),
            _("Is the cup empty now? Then put the chip back and check the cup before."),
            _("Otherwise discard the chip. Put the other chips back."),
        ),
    )


def _resign(rules: Rules) -> LearningWords:
    return LearningWords(
        _("Discard, and resign at an empty cup"),
        _("Put every chip back into its cup."),
        (
            _("Discard the chip drawn last, even if its cup is empty now. Put the other chips back."),
            _("When the machine comes to an empty cup, it resigns. That counts as a defeat."),
        ),
    )


def _beads(rules: Rules) -> LearningWords:
    return LearningWords(
        _("Beads: reward and penalty"),
        ngettext(
            "Put every drawn chip back, with {count} more of the same number.",
            "Put every drawn chip back, with {count} more of the same number.",
            rules.reward,
        ),
        (
            ngettext(
                "Put every drawn chip back, then take {count} chip of the same number out of its cup.",
                "Put every drawn chip back, then take {count} chips of the same number out of its cup.",
                rules.penalty,
            ),
            _("Is a cup empty now? Then refill it as at the start."),
        ),
    )


LEARNING_WORDS: dict[str, Callable[[Rules], LearningWords]] = {"blame": _blame, "resign": _resign, "beads": _beads}


def learning_words(rules: Rules) -> LearningWords:
    return LEARNING_WORDS[rules.learning](rules)


def game_summary(rules: Rules) -> str:
    """The game in one line."""
    parts = (
        ngettext("{count} stone", "{count} stones", rules.stones),
        _("take {takes}", takes=or_list(rules.takes)),
        _("last stone loses") if rules.last_stone == "loses" else _("last stone wins"),
        _("machine starts") if rules.first == "machine" else _("class starts"),
    )
    return " · ".join(parts)


def player_rules(rules: Rules) -> list[str]:
    return [
        ngettext("The game starts with {count} stone.", "The game starts with {count} stones.", rules.stones),
        _("You and the machine take turns. Each turn takes {takes} stones.", takes=or_list(rules.takes)),
        _("The machine starts.") if rules.first == "machine" else _("You start."),
        _("Whoever takes the last stone loses.")
        if rules.last_stone == "loses"
        else _("Whoever takes the last stone wins."),
    ]


def stop_rule(rules: Rules) -> str:
    """When the lesson is over. "Until every cup holds one chip" would be wrong: some cups are never reached."""
    if not machine_can_win(rules):
        return _("With these rules a careful player can always beat the machine. Stop when the trainer calls time.")
    if (enough := rules.learning_rule.trained_at) is not None:
        return _("Stop when the machine would win {share} of its games against perfect play.", share=percent(enough))
    return _("Stop when no line of play can beat the machine. Some cups may still hold several chips.")


def cannot_win_warning(rules: Rules) -> str | None:
    if machine_can_win(rules):
        return None
    return _("With these rules the machine cannot force a win. It still learns, but it never becomes unbeatable.")


def preset_title(preset: str) -> str:
    return {"classic": _("Classic"), "short": _("Short"), "eight-cups": _("Eight cups"), "beads": _("Beads")}[preset]
