"""What to simulate."""

from dataclasses import dataclass, field

from kit import limits
from kit.ratings import ALPHA, DECAY, EPSILON, GAMMA
from kit.refusal import Refusal
from kit.rules import Rules
from kit.solver import PERFECT

LEARNERS = ("cups", "q-learning", "sarsa")


@dataclass(frozen=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    learner: str = "cups"
    opponent: float = PERFECT
    runs: int = 1000
    games: int = 500
    seed: int = 0
    luck: float = 0.0  # the share of results that the learner is told the wrong way round
    alpha: float = ALPHA
    gamma: float = GAMMA
    epsilon: float = EPSILON
    decay: float = DECAY

    def __post_init__(self) -> None:
        for name in ("opponent", "luck", "alpha", "gamma", "epsilon", "decay"):
            if not 0 <= getattr(self, name) <= 1:
                raise Refusal("not_a_share", option=name)
        if self.runs * self.games > limits.SIMULATED_GAMES:
            raise Refusal("too_many_games", limit=limits.SIMULATED_GAMES)
        if self.games > limits.GAMES_PER_RUN:
            raise Refusal("run_too_long", limit=limits.GAMES_PER_RUN)
