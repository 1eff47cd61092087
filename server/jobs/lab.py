"""The lab's training runs."""

from kit.lab.nim import Nim
from kit.lab.results import Run, SelfTaught


def taught(encoding: str, nim: Nim, layers: int) -> Run:
    from kit.lab import experiments

    return experiments.taught(encoding, nim, layers)


def self_taught() -> SelfTaught:
    from kit.lab import experiments

    return experiments.self_taught()
