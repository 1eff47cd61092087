"""A watched run as scenes: all that one machine's part of the screen shows at one moment."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from kit.cups import Change
from kit.graph import Node
from kit.simulation.setup import Setup
from kit.solver import PERFECT, RANDOM, can_be_unbeatable
from kit.watching import ManyRuns, Progress, Turn, WatchedGame
from printables.games import look_of
from printables.instructions import outcome_title, told_change
from printables.terms import score_words
from printables.words import _, ngettext, number, percent

# What is happening at a cup: it is drawn from, the blame passes it, or it changes for the better or the worse.
Mark = Literal["", "drawing", "passed", "up", "down", "discard"]
_TONES = {"machine": "won", "human": "lost", "tie": ""}


class CupScene(NamedTuple):
    cup: int
    held: tuple[tuple[int, float], ...]  # each chip with its count, or its rating to one decimal
    drawn: int | None = None  # the chip in front of it
    mark: Mark = ""
    change: int = 0  # to the count of that chip


class Caption(NamedTuple):
    title: str
    detail: str = ""
    tone: str = ""


class Score(NamedTuple):
    words: str
    milestone: str = ""
    tone: str = ""


@dataclass(frozen=True)
class Scene:
    node: Node
    came_from: Node | None
    caption: Caption
    cups: Mapping[int, CupScene]  # in the order of play
    score: Score
    games: int  # that have been learned from
    chance: float
    lingers: bool = False  # it takes longer to take in than a move does


class Narrator:
    """Turns one machine's games into scenes. It must be given them in order."""

    def __init__(self, setup: Setup, before: Progress, games: int = 0, defeats: int = 0) -> None:
        self._setup, self._rules, self._look = setup, setup.rules, look_of(setup.rules)
        self._has_cups = setup.learner == "cups"
        self._defeats = defeats
        self._learned(before)
        opening = Caption(self._who(games), self._against())
        self.scene = Scene(self._rules.graph.start, None, opening, self._cups, self._score(games), games, before.chance)

    def game(self, game: WatchedGame) -> Iterator[Scene]:
        start = self._rules.graph.start
        detail = self._look.position_words(start.position)
        if not self._has_cups:
            detail = _("It explores in {share} of its moves.", share=percent(self._progress.exploring))
        caption = Caption(_("Game {game}", game=self.scene.games + 1), detail)
        yield self._show(replace(self.scene, node=start, came_from=None, caption=caption, cups=self._cups))
        yield from map(self._turn, game.turns)
        self._defeats += game.winner == "human"
        yield self._result(game)
        if self._has_cups and game.told == "human" and self._rules.learning_rule.moves_blame_back:
            yield from self._blame(game)
        yield self._lesson(game)

    def closing(self, many: ManyRuns) -> Scene:
        caption = Caption(_("That was one run."), self._compared(many))
        return self._show(
            replace(self.scene, node=self._rules.graph.start, came_from=None, caption=caption, cups=self._cups)
        )

    def _show(self, scene: Scene, *, lingers: bool = False) -> Scene:
        self.scene = replace(scene, lingers=lingers)
        return self.scene

    def _learned(self, progress: Progress) -> None:
        self._progress, memory = progress, progress.memory
        self._cups = {
            cup: CupScene(cup, tuple((chip, round(memory[cup][chip], 1)) for chip in chips))
            for cup, chips in self._rules.graph.chips.items()
        }

    def _marked(self, *marked: CupScene) -> dict[int, CupScene]:
        """The cups as they are shown now, with only these marked."""
        plain = {cup: each._replace(mark="") if each.mark else each for cup, each in self.scene.cups.items()}
        return plain | {each.cup: each for each in marked}

    def _turn(self, turn: Turn) -> Scene:
        node, move = turn.node, turn.move
        if move is None:
            caption = Caption(_("It resigns."), _("Cup {cup} is empty.", cup=node.number))
            cups = self._marked(self.scene.cups[node.number]._replace(mark="drawing"))
            return self._show(replace(self.scene, came_from=None, caption=caption, cups=cups))
        reached, title = node.after[move], self._look.move_words(node.position, node.moves[move])
        if node.has_cup:
            caption = Caption(title, self._why(turn, move))
            cups = self._marked(self.scene.cups[node.number]._replace(drawn=move, mark="drawing"))
        else:
            caption, cups = Caption(title, self._look.position_words(reached.position)), self._marked()
        return self._show(replace(self.scene, node=reached, came_from=node, caption=caption, cups=cups))

    def _why(self, turn: Turn, chip: int) -> str:
        values = {"chip": chip, "cup": turn.node.number}
        if self._has_cups:
            return _("Chip {chip} comes out of cup {cup}.", **values)
        if turn.exploring:
            return _("It explores: it picks chip {chip} at random.", **values)
        return _("No chip in cup {cup} has a better rating than chip {chip}.", **values)

    def _result(self, game: WatchedGame) -> Scene:
        detail = ""
        if game.told != game.winner:
            detail = (
                _("But luck tells it that it lost.") if game.told == "human" else _("But luck tells it that it won.")
            )
        caption = Caption(outcome_title(game.winner), detail, _TONES[game.winner])
        score = self._score(self.scene.games + 1)
        scene = replace(self.scene, caption=caption, cups=self._marked(), score=score)
        return self._show(scene, lingers=bool(detail))

    def _blame(self, game: WatchedGame) -> Iterator[Scene]:
        for draw in reversed(game.draws):
            if any(change.cup == draw.cup for change in game.changes):
                break
            detail = ngettext(
                "Cup {cups} had no other chip, so the blame moves back.",
                "Cups {cups} had no other chip, so the blame moves back.",
                1,
                cups=draw.cup,
            )
            cups = self._marked(self.scene.cups[draw.cup]._replace(mark="passed"))
            caption = Caption(_("Which chip is to blame?"), detail)
            yield self._show(replace(self.scene, caption=caption, cups=cups), lingers=True)

    def _lesson(self, game: WatchedGame) -> Scene:
        before = self._progress
        self._learned(game.after)
        caption, marked = self._chips_changed(game) if self._has_cups else self._ratings_changed(game, before)
        games, cups = self.scene.games + 1, self._cups | {each.cup: each for each in marked}
        score, chance = self._score(games), game.after.chance
        scene = replace(self.scene, caption=caption, cups=cups, score=score, games=games, chance=chance)
        return self._show(scene, lingers=bool(caption.detail))

    def _ratings_changed(self, game: WatchedGame, before: Progress) -> tuple[Caption, list[CupScene]]:
        """It names the largest change."""
        was, now = before.memory, game.after.memory
        ratings = [(draw, was[draw.cup][draw.chip], now[draw.cup][draw.chip]) for draw in game.draws]
        moved = [(draw, old, new) for draw, old, new in ratings if round(old, 2) != round(new, 2)]
        if not moved:
            return Caption(_("The ratings hardly change.")), []
        marked = [
            self._cups[draw.cup]._replace(drawn=draw.chip, mark="up" if new > old else "down")
            for draw, old, new in moved
        ]
        draw, old, new = max(moved, key=lambda each: abs(each[2] - each[1]))
        values = {key: number(rating, 2).replace("-", "−") for key, rating in (("old", old), ("new", new))}
        detail = _("Chip {chip} in cup {cup} goes from {old} to {new}.", chip=draw.chip, cup=draw.cup, **values)
        return Caption(_("It adjusts its ratings."), detail), marked

    def _chips_changed(self, game: WatchedGame) -> tuple[Caption, list[CupScene]]:
        def mark(change: Change) -> Mark:
            return "discard" if self._rules.learning_rule.only_discards else "up" if change.change > 0 else "down"

        return self._changes_in_words(game), [
            self._cups[each.cup]._replace(drawn=each.chip, mark=mark(each), change=each.change)
            for each in game.changes
            if not each.refill
        ]

    def _changes_in_words(self, game: WatchedGame) -> Caption:
        if not game.changes:
            return Caption(_("The cups stay as they are."))
        if self._rules.learning_rule.only_discards:
            change = game.changes[0]
            gone = not game.after.memory[change.cup][change.chip]
            return Caption(told_change(change), _("The machine will not make that move again.") if gone else "", "lost")
        refills = [told_change(change) for change in game.changes if change.refill]
        if game.changes[0].change > 0:
            return Caption(_("Its moves are rewarded."), _("More chips like them go into the cups."), "won")
        return Caption(
            _("Its moves are punished."), refills[0] if refills else _("Chips like them leave the cups."), "lost"
        )

    def _score(self, games: int) -> Score:
        words = score_words(games, self._defeats)
        if self._progress.trained:
            return Score(words, f"★ {self._goal()}", "won")
        if self._progress.hopeless and can_be_unbeatable(self._rules):
            return Score(words, _("A good chip is gone"), "lost")
        return Score(words)

    def _goal(self) -> str:
        if not self._has_cups:
            return _("Best moves found")
        return _("Unbeatable") if self._rules.learning_rule.trained_at is None else _("Trained")

    def _who(self, games: int) -> str:
        if not self._has_cups:
            return _("Every chip starts with the rating 0.")
        return _("It goes on with this table's cups.") if games else _("The machine knows nothing yet.")

    def _against(self) -> str:
        if self._setup.luck:
            return _("One result in {games} is told the wrong way round.", games=round(1 / self._setup.luck))
        if self._setup.opponent in (PERFECT, RANDOM):
            perfect = self._setup.opponent == PERFECT
            return _("Its opponent never makes a mistake.") if perfect else _("Its opponent plays at random.")
        return _("Its opponent plays {share} of the moves at random.", share=percent(self._setup.opponent))

    def _compared(self, many: ManyRuns) -> str:
        values = {"trained": many.trained, "runs": many.runs}
        if not can_be_unbeatable(self._rules):
            return _("With these rules it can never become unbeatable.")
        if not self._has_cups:
            return _("In {trained} of {runs} runs it has found the best moves by now.", **values)
        if self._rules.learning_rule.trained_at is None:
            return _("In {trained} of {runs} runs it is unbeatable by now.", **values)
        return _("In {trained} of {runs} runs it is trained by now.", **values)
