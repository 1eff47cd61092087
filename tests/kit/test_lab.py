from functools import cache
from itertools import product

import numpy as np
import pytest

from kit.lab import selfplay
from kit.lab.arrays import all_positions
from kit.lab.bouton import are_lost, is_lost, winning_move
from kit.lab.checkpoint import checkpoint_of, resume
from kit.lab.classify import Experiment, Training
from kit.lab.data import published_data, unseen_data
from kit.lab.network import Adam, Network
from kit.lab.nim import Nim, after, legal_moves
from kit.lab.selfplay import SelfPlay
from kit.refusal import Refusal
from tests.games import FIXTURES

SMALL = Experiment(Nim(3, 7), "unseen", (1,), ("raw", "binary"))


def trained(experiment, epochs, saved=None):
    training = Training(experiment)
    if saved:
        resume(training, saved)
    list(training.run(epochs))
    return training


@pytest.mark.parametrize("last_stone", ["wins", "loses"])
@pytest.mark.parametrize(("heaps", "largest"), [(2, 9), (3, 7), (4, 4), (5, 3)])
def test_boutons_rule_agrees_with_brute_force(heaps, largest, last_stone):
    nim = Nim(heaps, largest, last_stone)

    @cache
    def lost(position):
        return (
            not any(lost(after(position, move)) for move in legal_moves(position))
            if any(position)
            else last_stone == "wins"
        )

    positions = list(product(range(largest + 1), repeat=heaps))
    assert are_lost(nim, all_positions(nim)).tolist() == [lost(each) for each in positions]
    for position in positions[1:]:
        move = winning_move(nim, position)
        assert is_lost(nim, position) == lost(position) == (move is None)
        assert move is None or lost(after(position, move))


@pytest.mark.parametrize("activation", ["sigmoid", "tanh"])
@pytest.mark.parametrize("layers", [1, 2, 3])
def test_the_gradient_agrees_with_finite_differences(layers, activation):
    random = np.random.default_rng(0)
    network = Network(3, layers, activation, random)
    inputs, targets = random.normal(size=(8, 3)).astype(np.float32), random.integers(2, size=8).astype(np.float32)
    gradient = network.gradient(inputs, targets).copy()

    def error(index, shift):
        network.weights[index] += shift
        sums = network.sums(inputs).astype(float)
        network.weights[index] -= shift
        return np.sum(np.logaddexp(0, sums) - targets * sums)

    chosen = [*random.permutation(len(gradient))[:120], 0, len(gradient) - 1]
    assert gradient[chosen] == pytest.approx([(error(at, 0.01) - error(at, -0.01)) / 0.02 for at in chosen], abs=4e-4)


def test_adam_follows_its_textbook_form():
    weights, expected, mean, square = np.zeros(5, np.float32), 0, 0, 0
    adam = Adam(weights, 0.01)
    for step, gradient in enumerate(np.random.default_rng(0).normal(size=(30, 5)), start=1):
        adam.step(gradient.astype(np.float32))
        mean, square = 0.9 * mean + 0.1 * gradient, 0.999 * square + 0.001 * gradient**2
        expected -= 0.01 * mean / (1 - 0.9**step) / np.sqrt(square / (1 - 0.999**step))
    assert weights == pytest.approx(expected, abs=1e-5)


def test_the_published_validation_is_mostly_in_the_training_set():
    data = published_data(Nim(3, 20), 0)
    assert (len(data.rows), are_lost(Nim(3, 20), data.rows).mean()) == (18_000, 0.5)
    assert data.overlap == pytest.approx(0.85, abs=0.02)
    assert published_data(Nim(3, 7), 0).overlap == 1


def test_unseen_positions_are_unseen_in_any_order_of_the_heaps():
    data = unseen_data(Nim(3, 20), 0)
    seen, unseen = ({tuple(sorted(row)) for row in rows.tolist()} for rows in (data.rows, data.validation.positions))
    assert not seen & unseen
    assert data.validation.accuracy(np.zeros(len(data.validation.lost), bool)) == pytest.approx(0.5)


@pytest.mark.parametrize("largest", [20, 31])
def test_binary_digits_generalise_and_raw_sizes_do_not(largest):
    raw, binary = trained(Experiment(Nim(3, largest), "unseen", (2,), ("raw", "binary")), 25).models
    assert raw.history[-1][1] < 0.9 < 0.99 <= binary.history[-1][1]


def test_a_resumed_run_equals_an_unbroken_one():
    half = Training(SMALL)
    steps = half.run(4)
    for _ in range(3):
        next(steps)
    resumed, unbroken = trained(SMALL, 4, checkpoint_of(half)), trained(SMALL, 4)
    assert resumed.as_json() == unbroken.as_json()
    assert np.array_equal(resumed.models[1].network.weights, unbroken.models[1].network.weights)


def test_a_checkpoint_of_format_one_still_resumes():
    training = Training(SMALL)
    resume(training, (FIXTURES / "checkpoint-format-1.npz").read_bytes())
    for model in training.models:
        assert len(model.history) == 3
        assert model.accuracy(training.data.validation) == pytest.approx(model.history[-1][1], abs=0.02)
    assert len(list(training.run(4))) == 2


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-40], lambda data: b"", lambda data: data[:900] + b"oops" + data[904:]]
)
def test_a_damaged_checkpoint_is_refused(damage):
    with pytest.raises(Refusal, match="checkpoint_damaged"):
        resume(Training(SMALL), damage(checkpoint_of(trained(SMALL, 1))))


@pytest.mark.parametrize(
    ("learner", "nim", "size"),
    [
        ("value-table", Nim(), 512),
        ("q-table", Nim(), 5376),
        ("network", Nim(), 1409),
        ("network", Nim(3, 15), 1505),
        ("value-table", Nim(last_stone="loses"), 512),
    ],
)
def test_self_play_finds_every_winning_move(learner, nim, size):
    run = SelfPlay(nim, learner)
    list(run.run(100_000))
    assert (run.as_json()["optimal_share"], run.as_json()["size"]) == (1, size)
    assert is_lost(nim, after((7, 5, 1), run.move((7, 5, 1))))


def test_the_solver_marks_but_never_teaches(monkeypatch):
    def memory_during_training():
        run = SelfPlay(Nim(), "network")
        next(run.run(1000))
        return run._learner.memory.copy()

    honest = memory_during_training()
    monkeypatch.setattr(selfplay, "are_lost", lambda nim, positions: np.roll(are_lost(nim, positions), 3))
    assert np.array_equal(memory_during_training(), honest)


@pytest.mark.parametrize("make", [lambda nim: SelfPlay(nim, "q-table"), lambda nim: unseen_data(nim, 0)])
def test_a_size_that_cannot_fit_is_refused(make):
    with pytest.raises(Refusal, match="lab_too_large"):
        make(Nim(5, 1000))
