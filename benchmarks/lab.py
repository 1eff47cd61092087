"""One epoch of the published network, against scikit-learn's. Needs `pip install -e ".[benchmark]"`."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"

import warnings

import numpy as np
from sklearn.neural_network import MLPClassifier

from benchmarks.timing import row, timed
from kit.lab.bouton import are_lost
from kit.lab.data import published_data
from kit.lab.network import Adam, Network, train_epoch
from kit.lab.nim import Nim

EPOCHS = 20


def main() -> None:
    nim = Nim(3, 20)
    rows = published_data(nim, 0).rows
    inputs, lost = rows.astype(np.float32), are_lost(nim, rows)

    def ours() -> float:
        random = np.random.default_rng(0)
        network = Network(3, 2, "sigmoid", random)
        adam = Adam(network.weights, 0.001)
        for _ in range(EPOCHS):
            train_epoch(network, adam, inputs, lost.astype(np.float32), 32, random)
        return float(np.mean((network.predict(inputs) > 0.5) == lost))

    def theirs() -> float:
        model = MLPClassifier(
            (32, 32), "logistic", alpha=0, batch_size=32, max_iter=EPOCHS, n_iter_no_change=EPOCHS, random_state=0
        )
        with warnings.catch_warnings(action="ignore"):
            return float(model.fit(inputs, lost).score(inputs, lost))

    (slow, expected), (fast, found) = timed(theirs, 3), timed(ours, 3)
    row("scikit-learn", "Ours", "Ratio", f"Accuracy after {EPOCHS} epochs (theirs, ours)")
    row(
        f"{slow / EPOCHS * 1000:.0f} ms",
        f"{fast / EPOCHS * 1000:.0f} ms",
        f"{slow / fast:.1f}×",
        f"{expected:.0%}, {found:.0%}",
    )


if __name__ == "__main__":
    main()
