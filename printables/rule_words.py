"""The rules in words, the same on paper and on pages."""

from collections.abc import Callable
from dataclasses import dataclass

from kit.course import Kind
from kit.cups import Cups
from kit.rules import Rules
from kit.solver import PERFECT, RANDOM, machine_can_win
from kit.strength import beating_line
from printables.words import _, and_list, ngettext, or_list, percent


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


def network_advice() -> list[str]:
    return [
        _("Check that phones and laptop are on the same Wi-Fi, and that the laptop's firewall lets Python in."),
        _(
            "Guest Wi-Fi often keeps devices apart. Open a hotspot on one phone, and let the laptop and the others "
            "join it."
        ),
        _("If a printed code fails, scan the join code on screen instead. After that, tapping needs no scan."),
        _("You can operate any table from the laptop."),
        _("With no network at all, play on with the score sheet, and type it in later under “Continue from paper”."),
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


def kind_label(kind: Kind) -> str:
    return {"real": _("real"), "practice": _("practice"), "simulated": _("simulated")}[kind]


def games_words(count: int) -> str:
    return ngettext("{count} game", "{count} games", count)


def defeats_words(count: int) -> str:
    return ngettext("{count} defeat", "{count} defeats", count)


def spoiled_words(cups: list[int]) -> str:
    return ngettext(
        "Cup {cups} has lost its last winning chip. "
        "Put it back and recount, or the machine cannot learn that position.",
        "Cups {cups} have lost their last winning chip. "
        "Put them back and recount, or the machine cannot learn those positions.",
        len(cups),
        cups=and_list(cups),
    )


def hint(rules: Rules, cups: Cups) -> str | None:
    """The likeliest line of play that still beats the machine."""
    if not (line := beating_line(rules, cups)):
        return None
    steps = []
    for step in line:
        if step.side == "human":
            steps.append(ngettext("Leave it {count} stone.", "Leave it {count} stones.", step.stones - step.take))
        elif not step.take:
            steps.append(_("It resigns."))
        elif cups[step.stones][step.take] == cups[step.stones].total():
            steps.append(_("It takes {chip}.", chip=step.take))
        else:
            steps.append(_("Hope that it takes {chip}.", chip=step.take))
    return " ".join(steps)


def opponent_name(opponent: float) -> str:
    if opponent in (PERFECT, RANDOM):
        return _("perfect play") if opponent == PERFECT else _("random play")
    return _("play with {share} random moves", share=percent(opponent))
