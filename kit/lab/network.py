"""A small neural network that answers with a chance, and Adam, which tunes its weights.

A unit adds up its inputs, each times a weight, and squashes the sum. Every layer has one more input that is always 1;
the weight on it is the unit's *bias*. At this size NumPy spends more time being called than computing, so all weights
lie in one flat array and results are written into arrays that are already there (`out=`).
"""

from collections.abc import Callable
from itertools import pairwise
from math import sqrt

import numpy as np

from kit.lab.arrays import Numbers

UNITS = 32  # in each hidden layer
_ROWS_AT_ONCE = 1024  # keeps the work inside the processor's cache
_HALF, _ONE = np.array(0.5, np.float32), np.array(1, np.float32)  # quicker in NumPy than Python's own numbers


def _sigmoid(sums: Numbers) -> None:
    """1 / (1 + exp(-sum)), in place, in a form that cannot overflow."""
    sums *= _HALF
    np.tanh(sums, out=sums)
    sums *= _HALF
    sums += _HALF


def _tanh(sums: Numbers) -> None:
    np.tanh(sums, out=sums)


# Each way of squashing, and its slope as worked out from the unit's output.
_ACTIVATIONS: dict[str, tuple[Callable[[Numbers], None], Callable[[Numbers], Numbers]]] = {
    "sigmoid": (_sigmoid, lambda output: output - output * output),
    "tanh": (_tanh, lambda output: _ONE - output * output),
}


class Network:
    def __init__(self, inputs: int, layers: int, activation: str, random: np.random.Generator) -> None:
        self._sizes = [inputs, *[UNITS] * layers, 1]
        self._squash, self._slope = _ACTIVATIONS[activation]
        self.weights = np.zeros(sum((before + 1) * units for before, units in pairwise(self._sizes)), np.float32)
        self._gradient = np.zeros_like(self.weights)
        self._layers, self._layer_gradients = self._by_layer(self.weights), self._by_layer(self._gradient)
        self._layers_backwards = [layer[:, :-1].T for layer in self._layers]
        self._make_room(0)
        for layer, (before, units) in zip(self._layers, pairwise(self._sizes), strict=True):
            reach = sqrt(6 / (before + units))  # Glorot's choice: signals neither fade nor swell from layer to layer
            layer[:, :-1] = random.uniform(-reach, reach, (units, before))

    def predict(self, inputs: Numbers) -> Numbers:
        """The network's answer, from 0 to 1, for each row of inputs."""
        answers = self.sums(inputs)
        _sigmoid(answers)
        return answers

    def sums(self, inputs: Numbers) -> Numbers:
        """The answers before their last squashing (logits): in the same order, but never rounded to the same 0 or 1."""
        sums = np.empty(len(inputs), np.float32)
        for start in range(0, len(inputs), _ROWS_AT_ONCE):
            sums[start : start + _ROWS_AT_ONCE] = self._forward(inputs[start : start + _ROWS_AT_ONCE])[0]
        return sums

    def gradient(self, inputs: Numbers, targets: Numbers) -> Numbers:
        """How the error (cross-entropy, summed over the rows) grows with each weight.

        This is backpropagation: as with the cups, the blame starts at the end and moves backwards.
        """
        blame = self._forward(inputs)
        _sigmoid(blame)
        blame -= targets
        for depth in range(len(self._layers) - 1, -1, -1):
            blame.dot(self._signals[depth].T, out=self._layer_gradients[depth])
            if depth:
                blame = self._layers_backwards[depth].dot(blame)
                blame *= self._slope(self._outputs[depth])
        return self._gradient

    def _forward(self, inputs: Numbers) -> Numbers:
        if len(inputs) != self._rows:
            self._make_room(len(inputs))
        self._outputs[0][...] = inputs.T
        for depth in range(1, len(self._layers)):
            self._layers[depth - 1].dot(self._signals[depth - 1], out=self._outputs[depth])
            self._squash(self._outputs[depth])
        sums: Numbers = self._layers[-1].dot(self._signals[-1])
        return sums

    def _make_room(self, rows: int) -> None:
        """A layer's signals are its units' outputs, then the 1 for the biases; each example has a column."""
        self._rows = rows
        self._signals = [np.ones((units + 1, rows), np.float32) for units in self._sizes[:-1]]
        self._outputs = [signals[:-1] for signals in self._signals]

    def _by_layer(self, flat: Numbers) -> list[Numbers]:
        """The same numbers seen as a matrix for each layer, with a row for each unit."""
        shapes = [(units, before + 1) for before, units in pairwise(self._sizes)]
        parts = np.split(flat, np.cumsum([rows * columns for rows, columns in shapes])[:-1])
        return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


class Adam:
    """Moves each weight against its recent gradients, in steps of about `rate` (Kingma and Ba, 2015).

    `shrink` (weight decay) also pulls every weight towards 0, so that a simple rule beats a list learned by heart.
    """

    _MEMORY, _SQUARE_MEMORY, _EPSILON = 0.9, 0.999, 1e-7

    def __init__(self, weights: Numbers, rate: float, shrink: float = 0) -> None:
        self.weights, self.rate, self.shrink = weights, rate, shrink
        self.steps = 0
        self.moments = np.zeros((2, len(weights)), np.float32)
        self._sum, self._square_sum = self.moments  # of the gradients so far, older ones counting ever less
        self._fade, self._square_fade = (np.array(keep, np.float32) for keep in (self._MEMORY, self._SQUARE_MEMORY))
        self._floor = np.array(self._EPSILON, np.float32)

    def step(self, gradient: Numbers) -> None:
        self.steps += 1
        self._sum *= self._fade
        self._sum += gradient
        self._square_sum *= self._square_fade
        self._square_sum += gradient * gradient
        # Dividing by how many gradients each sum holds turns it into a mean.
        held = (1 - self._MEMORY**self.steps) / (1 - self._MEMORY)
        squares_held = (1 - self._SQUARE_MEMORY**self.steps) / (1 - self._SQUARE_MEMORY)
        change = np.sqrt(self._square_sum)
        change += self._floor
        np.divide(self._sum, change, out=change)
        change *= self.rate * sqrt(squares_held) / held
        if self.shrink:
            self.weights *= 1 - self.rate * self.shrink
        self.weights -= change


def train_epoch(
    network: Network, adam: Adam, inputs: Numbers, targets: Numbers, batch: int, random: np.random.Generator
) -> None:
    """Show the network every row once, in a random order, with a step after each batch of rows."""
    order = random.permutation(len(inputs))
    inputs, targets = inputs.take(order, axis=0), targets[None, order]
    for start in range(0, len(order), batch):
        adam.step(network.gradient(inputs[start : start + batch], targets[:, start : start + batch]))
