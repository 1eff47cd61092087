"""Many Q-learners, or many SARSA learners."""

import numpy as np

from kit.ratings import Ratings
from kit.simulation.game import FACES, LOST, PICK, WON, Array, Game
from kit.simulation.setup import Setup
from kit.simulation.strength import are_unbeatable, odds_of


class Raters:
    def __init__(self, setup: Setup, game: Game, runs: int) -> None:
        self.rules, self.runs = setup.rules, runs
        self._setup, self._game, self._epsilon = setup, game, setup.epsilon
        self._legal = game.takes[:, None] <= np.arange(game.positions)
        self._legal[:, : self.rules.cups[0]] = False
        self._bits = (1 << np.arange(len(game.takes), dtype=np.uint8))[:, None]
        self._legal_bits = (self._legal * self._bits).sum(axis=0, dtype=np.uint8)
        self.table = np.repeat(np.where(self._legal, 0, -np.inf).astype(np.float32)[:, :, None], runs, axis=2)
        self.positions: list[Array] = []  # those of the last game, turn by turn

    def play(self) -> Array:
        """One game in every run. Returns whether each learner won."""
        game, setup = self._game, self._setup
        by_kind, flat = self.table.reshape(len(game.takes), -1), self.table.reshape(-1)
        # The two endings hold the reward as their rating, so that the last move is updated like any other.
        reward = np.where(game.flips(self.runs, setup.luck), np.float32(-1), np.float32(1)) if setup.luck else 1
        self.table[0, WON], self.table[0, LOST] = reward, -reward
        ended = np.empty(self.runs, np.intp)
        runs, position, cells = np.arange(self.runs), game.start(self.runs), None
        self.positions = []
        while len(runs):
            places = position * self.runs + runs
            ratings = by_kind.take(places, axis=1)
            best = ratings.max(axis=0)
            kinds = self._choose(position, ratings, best)
            chosen = kinds * by_kind.shape[1] + places
            going = position > WON
            if cells is not None:
                target = flat.take(chosen) if setup.learner == "sarsa" else best
                if setup.gamma != 1:
                    target = np.where(going, np.float32(setup.gamma) * target, target)
                old = flat.take(cells)
                flat[cells] = old + np.float32(setup.alpha) * (target - old)
            if not going.all():
                ended[runs] = position
                left = np.flatnonzero(going)
                runs, position, kinds, chosen = (
                    runs.take(left),
                    position.take(left),
                    kinds.take(left),
                    chosen.take(left),
                )
            self.positions.append(position)
            cells, position = chosen, game.reply(position - game.takes.take(kinds))
        self._epsilon *= setup.decay
        return np.asarray(ended == WON)

    def _choose(self, position: Array, ratings: Array, best: Array) -> Array:
        """One of the best-rated moves, or when exploring any legal one (ε-greedy)."""
        among = ((ratings == best).view(np.uint8) * self._bits).sum(axis=0, dtype=np.uint8)
        exploring = np.flatnonzero(self._game.uniform(len(among)) < self._epsilon)
        among[exploring] = self._legal_bits.take(position.take(exploring))
        return np.asarray(PICK.take(among * np.int16(FACES) + self._game.die(len(among))))

    def _best_rated(self) -> Array:
        return np.asarray((self.table == self.table.max(axis=0)) & self._legal[:, :, None])

    def weights(self) -> Array:
        """How it really plays, exploring included."""
        exploring = odds_of(self._legal[:, :, None])
        return np.asarray((1 - self._epsilon) * odds_of(self._best_rated()) + self._epsilon * exploring)

    def unbeatable(self) -> Array:
        """Whether its best-rated moves are."""
        return are_unbeatable(self.rules, self._best_rated())

    trained = unbeatable

    def ratings(self, run: int) -> Ratings:
        held = self.table[:, :, run].T.tolist()
        return {cup: dict(zip(self.rules.moves(cup), held[cup], strict=False)) for cup in self.rules.cups}
