"""A short training run in small steps, for a class to watch."""

from typing import Any

import numpy as np

from kit.lab.bouton import are_lost
from kit.lab.classify import Experiment, Training
from kit.lab.maps import map_positions, map_side, other_heaps
from kit.lab.network import train_epoch
from kit.lab.nim import Nim

STEPS = 60
_ROWS_PER_STEP = 2560


def show(largest: int, layers: int, encoding: str) -> dict[str, Any]:
    """The accuracies and the learned map at each step. A map is a text of 0 and 1, where 1 is lost."""
    nim = Nim(3, largest)
    training = Training(Experiment(nim, "unseen", (layers,), (encoding,)))
    model, data, mapped, random = training.models[0], training.data, map_positions(nim), np.random.default_rng(0)
    inputs, targets = training.inputs[encoding], training.targets
    steps = []
    for step in range(STEPS + 1):
        if step:
            rows = random.integers(len(inputs), size=_ROWS_PER_STEP)
            train_epoch(model.network, model.adam, inputs[rows], targets[rows], model.recipe.batch, random)
        seen, unseen = model.accuracy(data.training), model.accuracy(data.validation)
        steps.append(
            {"seen": seen, "unseen": unseen, "map": "".join("01"[int(lost)] for lost in model.says_lost(mapped))}
        )
    return {
        "side": map_side(nim),
        "third": other_heaps(nim)[0],
        "positions": nim.position_count,
        "weights": len(model.network.weights),
        "examples": STEPS * _ROWS_PER_STEP,
        "truth": "".join("01"[int(lost)] for lost in are_lost(nim, mapped)),
        "steps": steps,
    }
