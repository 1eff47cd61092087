"""A distribution of counts, summed up by its mean and three percentiles."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

LEVELS = (0.05, 0.5, 0.95)
ROUNDING = 1e-12


@dataclass(frozen=True)
class Distribution:
    """A mean and three percentiles. A percentile is the first value whose cumulative chance reaches its level."""

    mean: float
    p5: int
    median: int
    p95: int

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def distribution_of(weights: ArrayLike) -> Distribution:
    """Sums up how often each of the values 0, 1, 2 … occurs."""
    shares = np.asarray(weights) / np.sum(weights)
    p5, median, p95 = np.searchsorted(shares.cumsum(), np.array(LEVELS) - ROUNDING).tolist()
    return Distribution(round(float(shares @ np.arange(len(shares))), 10), p5, median, p95)
