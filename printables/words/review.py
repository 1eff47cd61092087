"""A review's findings in plain words, the same on the page and in the report."""

from dataclasses import replace

from kit.review import comparison
from kit.review.course import Review
from kit.review.skill import Skill
from kit.review.table import TableReview
from kit.simulation.setup import Setup
from kit.solver import machine_can_win
from kit.strength import spoiled_cups
from printables.advice import spoiled_words
from printables.terms import games_words, opponent_name, score_words
from printables.words import _, ngettext, number, percent
from printables.words.forecast import spread_words


def learner_name(learner: str) -> str:
    return {"cups": _("Cups"), "q-learning": _("Q-learning"), "sarsa": "SARSA"}[learner]


def class_words(review: Review) -> list[str]:
    seen = review.evidence
    if not seen.games:
        return [_("No game has ended yet. The curve starts with the first one.")]
    tables = ngettext("{count} table", "{count} tables", seen.tables)
    now = sum(table.history.chances[-1] for table in review.counted if table.table.games) / seen.tables
    return [
        f"{tables} · {score_words(seen.games, seen.defeats)}",
        _(
            "The machines' average chance to win against {opponent} went from {start} to {now}.",
            opponent=opponent_name(review.opponent),
            start=percent(review.curve[0].win_chance),
            now=percent(now),
        ),
    ]


def kind_note(review: Review) -> str | None:
    """Says whatever is not real play, and what the class's figures leave out."""
    if review.kind == "simulated":
        return _("These games are simulated. No class played them.")
    if review.kind == "practice":
        return _("These are practice games: the computer drew the chips.")
    if any(table.table.games and table.kind != "real" for table in review.tables):
        return _("Practice and simulated tables are left out of the class's figures.")
    return None


def skill_words(skill: Skill) -> list[str]:
    if skill.opponent is None:
        return [_("There are too few games to tell how well the class played.")]
    counts = {"found": skill.found, "chances": skill.chances, "share": percent(skill.found / skill.chances)}
    return [
        _("The class found a winning move in {found} of {chances} winning positions ({share}).", **counts),
        _("That is most like {opponent}.", opponent=opponent_name(skill.opponent)),
    ]


def table_status(table: TableReview) -> str:
    if (game := table.history.trained_at) is not None:
        unbeatable = table.history.unbeatable and table.rules.learning_rule.trained_at is None
        return _("Unbeatable after game {game}", game=game) if unbeatable else _("Trained after game {game}", game=game)
    if not table.table.games:
        return _("No games yet")
    return _("Unfinished") if machine_can_win(table.rules) else _("Always beatable")


def table_words(table: TableReview, *, finish: bool) -> list[str]:
    lines = skill_words(table.skill)
    if standing := table.standing:
        values = {"games": games_words(standing.games), "share": percent(standing.share_slower)}
        if standing.finished:
            lines.append(_("This run took {games}. Against such an opponent, {share} of runs take longer.", **values))
        else:
            lines.append(
                _(
                    "This run is unfinished, with {games} played. Against such an opponent, so are {share} of runs.",
                    **values,
                )
            )
        if not standing.exact:
            lines.append(_("That share is sampled, since these rules cannot be solved exactly."))
    if table.rules.learning_rule.only_discards and (spoiled := spoiled_cups(table.rules, table.table.cups)):
        lines.append(spoiled_words(spoiled))
    if finish and (run := table.finish):
        values = {
            "games": number(len(run.games) - table.table.games),
            "defeats": number(run.defeats[-1] - table.table.defeats),
        }
        lines.append(
            _(
                "Simulated finish against {opponent}, not in the log. Further games: {games}. "
                "Further defeats: {defeats}.",
                opponent=opponent_name(table.opponent),
                **values,
            )
        )
        if run.trained_at is None:
            lines.append(_("Even then the machine is not trained."))
    return lines


def comparison_words(review: Review) -> list[str]:
    cups, rated = (review.comparison[learner] for learner in ("cups", "q-learning"))
    lines = [
        _(
            "In {games} simulated games against {opponent}, cups lose {cups} on average, and Q-learning loses {rated}.",
            games=comparison.GAMES,
            opponent=opponent_name(review.opponent),
            cups=number(cups.summary.defeats.mean),
            rated=number(rated.summary.defeats.mean),
        )
    ]
    if rated.summary.last_defeat and rated.trained:
        lines.append(
            _(
                "Q-learning's last defeat comes in game {last}. "
                "Its best-rated moves are unbeatable from game {trained}.",
                last=spread_words(rated.summary.last_defeat),
                trained=spread_words(rated.trained, comparison.GAMES),
            )
        )
    if review.options.exploring:
        greedy = comparison.learned(replace(review.setup("q-learning"), epsilon=0)).summary.defeats.mean
        lines.append(
            _(
                "It plays some moves at random on purpose. Without that exploring it loses {defeats}.",
                defeats=number(greedy),
            )
        )
    else:
        lines.append(_("Its exploring is switched off, so it always plays its best-rated move."))
    return lines


def comparison_table(review: Review) -> list[list[str]]:
    """A header, and a row for each simulated learner."""
    rows = [[_("Learner"), _("Defeats"), _("Last defeat in game"), _("Trained from game")]]
    for learner, each in review.comparison.items():
        last, trained = each.summary.last_defeat, each.trained
        figures = [spread_words(last) if last else "–", spread_words(trained, comparison.GAMES) if trained else "–"]
        rows.append([learner_name(learner), spread_words(each.summary.defeats), *figures])
    return rows


def luck_words(review: Review) -> list[str]:
    if not machine_can_win(review.rules):
        return [_("Under these rules no learner becomes unbeatable, with or without luck.")]
    return [
        _(
            "With {share} of results flipped, after {games} simulated games {cups} of cup machines are unbeatable, "
            "and {rated} of Q-learners playing their best-rated moves.",
            share=percent(comparison.LUCK),
            games=comparison.LUCK_GAMES,
            cups=percent(review.luck["cups"].unbeatable),
            rated=percent(review.luck["q-learning"].unbeatable),
        )
    ]


def comparison_note(review: Review) -> str:
    return _(
        "{runs} simulated runs of {games} games against {opponent}: the median, and the range of nine runs in ten. "
        "A learner with ratings counts as trained once its best-rated moves stay unbeatable.",
        runs=comparison.RUNS,
        games=comparison.GAMES,
        opponent=opponent_name(review.opponent),
    )


def simulation_heading(setup: Setup, *, exact: bool = False) -> str:
    values = {"learner": learner_name(setup.learner), "opponent": opponent_name(setup.opponent)}
    return (
        _("{learner} against {opponent}, solved exactly", **values)
        if exact
        else _("{learner} against {opponent}, simulated", **values)
    )
