"""The cups as a Markov chain. A state is what every cup holds, and a step is one game, which may discard one chip."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice, pairwise
from math import prod
from typing import Any

import numpy as np

from kit.cups import Cups, fresh_cups
from kit.distribution import LEVELS, ROUNDING, Distribution
from kit.refusal import Refusal
from kit.rules import Rules
from kit.simulation.cups import counts_of
from kit.simulation.layout import Array, layout_of
from kit.simulation.strength import odds_of, win_chances
from kit.solver import move_odds
from kit.strength import wrong_chips

MOST_STATES = 250_000
MOST_DISCARDS = 500  # each is a layer of states, built one after the other
# Work is counted in edges followed, at very roughly 100 million a second.
MOST_WORK = 2_000_000_000
_WORK_PER_GAME = 3000  # what NumPy's calls cost, however small the chain is
_GAMES_TO_SETTLE = 20  # times the mean: about where a run's chance to go on is lost in the rounding


def check_solvable(rules: Rules, cups: Cups) -> None:
    """Refuse at once, from an upper bound on the states, a chain that is endless or too large."""
    if rules.learning_rule.least_to_blame is None:
        raise Refusal("no_exact_forecast", learning=rules.learning)
    wrong = [cups[cup][chip] for cup, chip in wrong_chips(rules, cups)]
    if prod(count + 1 for count in wrong) > MOST_STATES:
        raise Refusal("chain_too_large", limit=MOST_STATES)
    if sum(wrong) > MOST_DISCARDS:
        raise Refusal("chain_too_long")


class Chain:
    """Every state that can follow `start`, which is state 0. They are numbered in layers, by their discards."""

    def __init__(self, rules: Rules, opponent: float, start: Cups) -> None:
        check_solvable(rules, start)
        self._rules, self._opponent, self._start = rules, opponent, counts_of(rules, start)
        # A state's code has a digit for each chip that can be discarded: how many of it have been.
        self._wrong = wrong_chips(rules, start)
        self._chips = [layout_of(rules.graph).cell(cup, chip) for cup, chip in self._wrong]
        self._bases = np.array([self._start[chip] + 1 for chip in self._chips], np.intp)
        self._units = np.cumprod(self._bases) // self._bases
        self._numbers = np.full(int(self._bases.prod()), -1)  # by code
        self._layers = [0]  # the first state of each
        wins, ties, sources, targets, chances = [], [], [], [], []
        codes = np.zeros(1, np.intp)
        while len(codes):
            first = self._layers[-1]
            self._numbers[codes] = first + np.arange(len(codes))
            self._layers.append(first + len(codes))
            counts = self._counts(codes)
            discards = self._discard_chances(counts).T
            states, chips = np.nonzero(discards)
            wins.append(win_chances(rules, counts, opponent))
            if rules.graph.has_ties:
                ties.append(win_chances(rules, counts, opponent, winners=("tie",)))
            sources.append(first + states)
            targets.append(codes[states] + self._units[chips])
            chances.append(discards[states, chips])
            codes = np.flatnonzero(np.bincount(targets[-1]))
        self.size = self._layers[-1]
        self._wins, self._sources, self._chances = (np.concatenate(each) for each in (wins, sources, chances))
        self._ties = np.concatenate(ties) if ties else None
        self._targets = self._numbers[np.concatenate(targets)]
        self._leaves = np.bincount(self._sources, self._chances, self.size).astype(np.float64)
        self._stays = 1 - self._leaves
        self._final = self._leaves == 0

    def _counts(self, codes: Array) -> Array:
        counts = np.repeat(self._start[:, :, None], len(codes), axis=2)
        for chip, unit, base in zip(self._chips, self._units, self._bases, strict=True):
            counts[chip] -= codes // unit % base
        return counts

    def _discard_chances(self, counts: Array) -> Array:
        """By chip and state: the chance to reach the cup, draw the chip, and then lose with no later draw to blame."""
        rules, graph, odds = self._rules, self._rules.graph, odds_of(counts)
        totals, shift = counts.sum(axis=0), layout_of(graph).shift
        to_blame = totals >= (rules.learning_rule.least_to_blame or 0)

        # A value is an array by state, or next to the end of the game one number for all.
        def at_cup(cup: int, after: dict[int, Any]) -> Any:
            row = cup + shift
            drawn = sum(odds[kind, row] * value for kind, value in enumerate(after.values()))
            return (drawn + (totals[row] == 0)) * ~to_blame[row]

        def at_reply(number: int, after: dict[int, Any]) -> Any:
            return sum(chance * after[move] for move, chance in move_odds(rules, number, self._opponent))

        lost = graph.sweep(lambda winner: float(winner == "human"), at_cup, at_reply)
        reached = self._chances_to_reach(odds)
        chances = np.empty((len(self._chips), totals.shape[1]))
        for place, ((cup, chip), (kind, row)) in enumerate(zip(self._wrong, self._chips, strict=True)):
            node = graph.machine[cup]
            chances[place] = reached[node.index] * odds[kind, row] * to_blame[row] * lost[node.after[chip].index]
        return chances

    def _chances_to_reach(self, odds: Array) -> Array:
        """By node and state: the chance that a game passes through it."""
        graph, shift = self._rules.graph, layout_of(self._rules.graph).shift
        reached = np.zeros((len(graph.nodes), odds.shape[2]))
        reached[graph.start.index] = 1
        for node in reversed(graph.nodes):
            if node.has_cup:
                for kind, after in enumerate(node.after.values()):
                    reached[after.index] += reached[node.index] * odds[kind, node.number + shift]
            elif not node.result:
                for move, chance in move_odds(self._rules, node.number, self._opponent):
                    reached[node.after[move].index] += reached[node.index] * chance
        return reached

    def state_of(self, cups: Cups) -> int | None:
        """The number of these cups, or None if play alone does not lead to them."""
        gone = self._start - counts_of(self._rules, cups)
        digits = np.array([gone[chip] for chip in self._chips], np.intp)
        if gone.min() < 0 or gone.sum() != digits.sum():
            return None
        state = int(self._numbers[digits @ self._units])
        return state if state >= 0 else None

    def work(self, games: int = 0) -> float:
        """What `last_discard` and `by_game` will cost. Both go game by game, and a rare discard takes many games."""
        slowest = float(self._mean_games.max())
        steps = slowest + min(games, _GAMES_TO_SETTLE * slowest)
        return steps * (len(self._sources) + 2 * self.size + _WORK_PER_GAME)

    def _forwards(self, state: int) -> Iterator[Array]:
        """The chance of each state before game 1, 2, 3 …, until nothing changes any more."""
        now = np.zeros(self.size)
        now[state] = 1
        yield now
        while now[~self._final].sum() > 1e-16:
            now = now * self._stays + np.bincount(self._targets, now.take(self._sources) * self._chances, self.size)
            yield now

    def by_game(self, state: int, games: int) -> tuple[list[float], list[float]]:
        """The chance to win game 1, 2, 3 …, and the chance that the last discard has come after 0, 1, 2 … games."""
        rows = [(now @ self._wins, now[self._final].sum()) for now in islice(self._forwards(state), games + 1)]
        rows += rows[-1:] * (games + 1 - len(rows))
        wins, finished = np.minimum(1, np.array(rows)).T.tolist()
        return wins[:-1], finished

    def tie_rate(self, state: int, games: int) -> list[float]:
        """The chance to tie game 1, 2, 3 …"""
        if self._ties is None:
            return [0.0] * games
        chances = [float(now @ self._ties) for now in islice(self._forwards(state), games)]
        return chances + chances[-1:] * (games - len(chances))

    def _edges_by_layer(self) -> list[slice]:
        bounds = np.searchsorted(self._sources, self._layers).tolist()
        return [slice(*pair) for pair in pairwise(bounds)]

    def discards(self, state: int) -> Array:
        """The chance that there will be 0, 1, 2 … more discards."""
        visited = np.zeros(self.size)
        visited[state] = 1
        for edges in self._edges_by_layer():
            flow = visited[self._sources[edges]] * self._chances[edges] / self._leaves[self._sources[edges]]
            visited += np.bincount(self._targets[edges], flow, self.size)
        by_layer = np.add.reduceat(visited * self._final, self._layers[:-1])
        return by_layer[np.searchsorted(self._layers, state, "right") - 1 :]

    def last_discard(self, state: int) -> Distribution:
        """The number of the game with the last discard. The first call solves this for every state."""
        return Distribution(float(self._mean_games[state]), *self._percentiles[:, state].tolist())

    @cached_property
    def _mean_games(self) -> Array:
        with np.errstate(over="ignore", invalid="ignore"):  # chain_from refuses what overflows
            waiting = np.divide(1, self._leaves, out=np.zeros(self.size), where=~self._final)
            mean = waiting.copy()
            for edges in reversed(self._edges_by_layer()):
                later = mean[self._targets[edges]] * self._chances[edges]
                mean += np.bincount(self._sources[edges], later, self.size) * waiting
        return mean

    @cached_property
    def _percentiles(self) -> Array:
        thresholds = 1 - np.array(LEVELS)[:, None] + ROUNDING
        unfinished = (~self._final).astype(np.float64)
        games = np.zeros((len(LEVELS), self.size), np.int32)
        while (short := unfinished > thresholds).any():
            games += short
            moved = np.bincount(self._sources, unfinished.take(self._targets) * self._chances, self.size)
            unfinished = unfinished * self._stays + moved
        return games


@lru_cache(maxsize=12)
def fresh_chain(rules: Rules, opponent: float) -> Chain:
    return Chain(rules, opponent, fresh_cups(rules))


def chain_from(
    rules: Rules, opponent: float, cups: Cups, games: int = 0, most_work: float = MOST_WORK
) -> tuple[Chain, int]:
    """A chain that holds these cups, and their state in it. Refused if following it would be too much work."""
    try:
        chain = fresh_chain(rules, opponent)
        if (state := chain.state_of(cups)) is not None and chain.work(games) <= most_work:
            return chain, state
    except Refusal:
        pass  # late in a run, what is left of a large chain may be small enough
    chain = Chain(rules, opponent, cups)
    if not chain.work(games) <= most_work:  # also if a chance was too small for a float
        raise Refusal("chain_too_long")
    return chain, 0
