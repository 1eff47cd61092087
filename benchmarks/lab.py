"""One epoch of the published network, against plain NumPy and scikit-learn. Needs `pip install -e ".[benchmark]"`."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import warnings
from functools import partial
from itertools import pairwise

import numpy as np
from sklearn.neural_network import MLPClassifier

from benchmarks.timing import comparison, in_turns, row
from kit.lab.arrays import Numbers
from kit.lab.bouton import are_lost
from kit.lab.data import published_data
from kit.lab.network import UNITS, Adam, Network, train_epoch
from kit.lab.nim import Nim

EPOCHS, BATCH, RATE = 20, 32, 0.001


def ours(inputs: Numbers, lost: Numbers) -> Numbers:
    random = np.random.default_rng(0)
    network = Network(3, 2, "sigmoid", random)
    adam = Adam(network.weights, RATE)
    for _ in range(EPOCHS):
        train_epoch(network, adam, inputs, lost, BATCH, random)
    return network.predict(inputs)


def plain_numpy(inputs: Numbers, lost: Numbers) -> Numbers:
    """Backpropagation and Adam as a textbook has them, with an array for each layer's weights and biases."""
    random = np.random.default_rng(0)
    shapes = list(pairwise((3, UNITS, UNITS, 1)))
    weights = [(random.uniform(-1, 1, shape) * (6 / sum(shape)) ** 0.5).astype(np.float32) for shape in shapes]
    biases = [np.zeros(units, np.float32) for _, units in shapes]
    tuned = [(each, np.zeros_like(each), np.zeros_like(each)) for each in weights + biases]

    def forward(rows: Numbers) -> list[Numbers]:
        outputs = [rows]
        for weight, bias in zip(weights, biases, strict=True):
            outputs.append(1 / (1 + np.exp(-(outputs[-1] @ weight + bias))))
        return outputs

    steps = 0
    for _ in range(EPOCHS):
        order = random.permutation(len(inputs))
        rows, targets = inputs[order], lost[order, None]
        for start in range(0, len(order), BATCH):
            outputs = forward(rows[start : start + BATCH])
            errors = [outputs[3] - targets[start : start + BATCH]]
            for depth in (2, 1):
                errors.insert(0, errors[0] @ weights[depth].T * outputs[depth] * (1 - outputs[depth]))
            gradients = [output.T @ error for output, error in zip(outputs, errors, strict=False)]
            gradients += [error.sum(axis=0) for error in errors]
            steps += 1
            rate = RATE * (1 - 0.999**steps) ** 0.5 / (1 - 0.9**steps)
            for (values, mean, square), gradient in zip(tuned, gradients, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.001 * (gradient * gradient - square)
                values -= rate * mean / (np.sqrt(square) + 1e-7)
    return forward(inputs)[-1][:, 0]


def scikit_learn(inputs: Numbers, lost: Numbers) -> Numbers:
    model = MLPClassifier(
        (UNITS, UNITS), "logistic", alpha=0, batch_size=BATCH, max_iter=EPOCHS, n_iter_no_change=EPOCHS, random_state=0
    )
    with warnings.catch_warnings(action="ignore"):
        return np.asarray(model.fit(inputs, lost).predict_proba(inputs)[:, 1])


def main() -> None:
    nim = Nim(3, 20)
    rows = published_data(nim, 0).rows
    inputs, lost = rows.astype(np.float32), are_lost(nim, rows).astype(np.float32)
    fast, *others = in_turns(*(partial(train, inputs, lost) for train in (ours, plain_numpy, scikit_learn)))
    row("Baseline", "Its epoch", "Ours", "Ratio", "By round", f"Accuracy after {EPOCHS} epochs (theirs, ours)")
    for name, other in zip(("Plain NumPy", "scikit-learn's `MLPClassifier`"), others, strict=True):
        accuracies = (f"{np.mean((side.result > 0.5) == lost):.0%}" for side in (other, fast))
        row(name, *comparison(other, fast, EPOCHS), ", ".join(accuracies))


if __name__ == "__main__":
    main()
