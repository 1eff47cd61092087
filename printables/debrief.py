"""The points of the debrief: a question, its answer under these rules, and what the room's games show."""

from dataclasses import dataclass, field

from kit.cups import fresh_cups
from kit.forecast.outlook import outlook
from kit.lab.nim import Nim
from kit.review import comparison
from kit.review.course import Review
from kit.solver import PERFECT, RANDOM, machine_can_win
from printables.rule_words import cannot_win_warning, stop_rule
from printables.words import _, and_list, ngettext, percent
from printables.words.forecast import defeats_needed, games_needed
from printables.words.review import comparison_words, luck_words, skill_words


@dataclass
class Point:
    title: str
    question: str
    answer: str
    room: list[str] = field(default_factory=list)


def debrief(review: Review) -> list[Point]:
    makers = (_vocabulary, _feedback, _credit, _exploring, _lost, _defeats, _arbitrary, _unseen, _opponent)
    points = [point for make in (*makers, _q_learning, _luck, _plan, _cups_run_out) if (point := make(review))]
    if not review.evidence.games:
        for point in points:
            point.room.clear()
    return points


def _vocabulary(review: Review) -> Point:
    point = Point(
        _("The vocabulary is on the table"),
        _("What are the agent, environment, state, action, reward and policy here?"),
        _(
            "The cups are the agent. The game and the opponent are the environment. The stones left are the state, "
            "a chip is an action, and winning or losing is the reward. What the cups hold is the policy."
        ),
    )
    if first := review.evidence.first_draw:
        sentence = _("{table}, game {game}: the state was {cup} stones, and the action was chip {chip}.", **vars(first))
        point.room.append(sentence)
    return point


def _feedback(review: Review) -> Point:
    rules, seen = review.rules, review.evidence
    if rules.learning_rule.only_discards:
        title, answer = _("Only defeats teach"), _("A win changes nothing, so learning slows as play improves.")
    else:
        title, answer = _("Results teach"), _("The cups never hear which move was right, only how the game ended.")
    who = _("In a game it is plain what counts as success. In a company, somebody has to define it.")
    counts = {"defeats": seen.defeats_that_taught, "wins": seen.wins_that_taught}
    room = [_("Defeats that changed the cups: {defeats}. Wins that did: {wins}.", **counts)]
    if seen.early.games:
        room.append(
            _(
                "Defeats in the first half of the games: {early}. In the second: {late}.",
                early=seen.early.defeats,
                late=seen.late.defeats,
            )
        )
    return Point(title, _("Which games changed the cups? Who defines the feedback?"), f"{answer} {who}", room)


def _credit(review: Review) -> Point:
    seen = review.evidence
    answers: dict[int | None, str] = {  # by how many chips a cup needs to take the blame
        2: _(
            "The last one that was a choice. Blame only moves back past a cup that is settled, so it spreads from the "
            "end of a line of play towards its start: backward induction."
        ),
        1: _(
            "The last one. Once a cup is empty, the draw that leads to it is the last, so blame creeps towards the "
            "start: backward induction."
        ),
    }
    shared = _(
        "Nobody knows, so the rule has to guess. Over many games, good moves turn up in wins more often than bad ones."
    )
    point = Point(
        _("Credit assignment"),
        _("Which move was to blame for a defeat?"),
        answers.get(review.rules.learning_rule.least_to_blame, shared),
    )
    if seen.blame_example:
        example = _("One was at {table} in game {game}, back to cup {cup}.", **vars(seen.blame_example))
        moved = ngettext("Blame moved back in {count} game.", "Blame moved back in {count} games.", seen.blame_moved)
        point.room.append(f"{moved} {example}")
    return point


def _exploring(review: Review) -> Point:
    early, late = review.evidence.early, review.evidence.late
    point = Point(
        _("Exploring and exploiting"),
        _("When does the machine try things out?"),
        _("A cup with a mix of chips experiments. A cup in which one number has taken over exploits what was learned."),
    )
    if early.draws and late.draws:
        shares = {"early": percent(early.choices / early.draws), "late": percent(late.choices / late.draws)}
        point.room.append(
            _("Draws from a cup that still had a choice: {early} in the first half, {late} in the second.", **shares)
        )
    return point


def _lost(review: Review) -> Point | None:
    seen, takes = review.evidence, review.rules.takes
    if not seen.lost_positions:
        return None
    answer = _(
        "Whoever faces these numbers of stones loses against perfect play: {stones}.",
        stones=and_list(seen.lost_positions),
    )
    if takes[-1] == len(takes):
        answer += " " + _("The other side tops every move up to {total}.", total=takes[-1] + 1)
    point = Point(_("Some positions are lost"), _("How many stones would you hate to face?"), answer)
    if games := seen.games_through_lost_cups:
        point.room.append(
            ngettext(
                "The machine drew in a lost position in {count} game, and lost {lost}.",
                "The machine drew in a lost position in {count} games, and lost {lost} of them.",
                games,
                lost=seen.defeats_through_lost_cups,
            )
        )
    return point


def _defeats(review: Review) -> Point:
    rules, seen = review.rules, review.evidence
    if needed := defeats_needed(rules):
        answer = needed + " " + _("Each defeat removes one wrong chip, and there are only so many.")
    else:
        answer = cannot_win_warning(rules) or _("These rules set no fixed number.") + " " + stop_rule(rules)
    point = Point(_("The price of learning"), _("How many defeats does it take?"), answer)
    if counts := sorted(set(seen.defeats_when_trained)):
        point.room.append(_("Defeats at the tables that finished: {counts}.", counts=and_list(counts)))
    if (going := seen.tables - len(seen.defeats_when_trained)) and machine_can_win(rules):
        point.room.append(_("Tables that have not finished: {count}.", count=going))
    return point


def _arbitrary(review: Review) -> Point | None:
    rules, seen = review.rules, review.evidence
    cups = [cup for cup in seen.last_chips if cup not in seen.unreachable_cups]
    if not cups or not rules.learning_rule.only_discards:
        return None
    if rules.learning_rule.cups_may_empty:
        answer = _("No chip is right there, so such a cup tends to run empty. The machine learns to stay away from it.")
    else:
        answer = _(
            "No chip is right there, so whichever is left over stays. Not all that a machine keeps means something."
        )
    point = Point(
        _("Where nothing is right"),
        _("What happens in the cups of lost positions ({cups})?", cups=and_list(cups)),
        answer,
    )
    for cup in cups:
        if seen.emptied[cup]:
            point.room.append(
                ngettext(
                    "Cup {cup} is empty at {count} table.",
                    "Cup {cup} is empty at {count} tables.",
                    seen.emptied[cup],
                    cup=cup,
                )
            )
        for chip, tables in seen.last_chips[cup].items():
            point.room.append(
                ngettext(
                    "Cup {cup} kept chip {chip} at {count} table.",
                    "Cup {cup} kept chip {chip} at {count} tables.",
                    tables,
                    cup=cup,
                    chip=chip,
                )
            )
    return point


def _unseen(review: Review) -> Point:
    seen = review.evidence
    answer = _(
        "Nothing is learned about cases that never occur, and little about rare ones. "
        "That is why training data matters."
    )
    if never := seen.unreachable_cups:
        unreached = ngettext(
            "No game can reach cup {cups}.", "No game can reach cups {cups}.", len(never), cups=and_list(never)
        )
        answer = f"{unreached} {answer}"
    rarest, draws = min(seen.draws_by_cup.items(), key=lambda item: (item[1], -item[0]))
    room = ngettext(
        "Cup {cup} was used least: {count} draw.", "Cup {cup} was used least: {count} draws.", draws, cup=rarest
    )
    return Point(_("No data, no learning"), _("Which cup learned least, and why?"), answer, [room])


def _opponent(review: Review) -> Point:
    rules, seen = review.rules, review.evidence
    sharp, careless = (outlook(rules, fresh_cups(rules), opponent) for opponent in (PERFECT, RANDOM))
    faster = sharp and careless and sharp.games.median < careless.games.median
    title = _("A strong opponent teaches faster") if faster else _("The opponent shapes what is learned")
    answer = " ".join([_("A weak opponent leaves mistakes unpunished."), *games_needed(rules)])
    point = Point(title, _("Would the machine learn faster against a beginner?"), answer, skill_words(review.skill))
    if seen.mistakes:
        point.room.append(
            ngettext(
                "The machine threw away a won position in {count} game, and still won {won}.",
                "The machine threw away a won position in {count} games, and still won {won} of them.",
                seen.mistakes,
                won=seen.unpunished,
            )
        )
    return point


def _q_learning(review: Review) -> Point:
    answer = _(
        "It keeps a rating per chip, and nudges it after each move. It rates the best next move whatever it plays "
        "(off-policy), while SARSA rates the move really played."
    )
    return Point(
        _("Q-learning"),
        _("What would a computer do instead of discarding?"),
        " ".join([answer, *comparison_words(review)]),
    )


def _luck(review: Review) -> Point:
    answer = _("Discarding for good is safe only where a defeat proves a mistake. Ratings can average luck out.")
    question = _("What if {share} of the results were reported the wrong way round?", share=percent(comparison.LUCK))
    point = Point(_("Why ratings, all the same"), question, " ".join([answer, *luck_words(review)]))
    if unlucky := review.evidence.unlucky:
        point.room.append(
            _(
                "Had the win in game {game} at {table} been reported as a defeat, cup {cup} would have lost its right "
                "chip, {chip}.",
                **vars(unlucky),
            )
        )
    return point


def _plan(review: Review) -> Point:
    point = Point(
        _("Does it have a plan?"),
        _("Did anyone say “it wants” or “it knows”?"),
        _("People soon credit the cups with a plan, yet they only hold chips. A winning streak proves little, too."),
    )
    if (streak := review.evidence.beatable_streak) and streak.wins >= 3:
        point.room.append(
            _("{table} won {wins} games in a row from game {first_game}, and could still be beaten.", **vars(streak))
        )
    return point


def _cups_run_out(review: Review) -> Point:
    return Point(_("When cups run out"), _("How many cups would a bigger game need?"), cups_run_out())


def cups_run_out() -> str:
    game = Nim(3, 20)
    return _(
        "Three heaps of up to {max} stones already give {positions} positions. A neural network then takes the "
        "cups' place, and can judge positions that it has never seen.",
        max=game.max,
        positions=game.position_count,
    )
