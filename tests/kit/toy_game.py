"""A tiny game with all that Nim lacks: ties, mirror images, cups with one chip, and a cup number 1.

The sides mark squares of a strip in turn. Two neighbouring squares win, and a full strip is a tie.
"""

from dataclasses import dataclass

from kit.games.protocol import TwoPlayerGame


@dataclass(frozen=True)
class Neighbours(TwoPlayerGame):
    """A position has m for the machine's marks, h for the human's and a dot for an empty square."""

    first: str
    squares = 5

    @property
    def start(self):
        return "." * self.squares

    def to_move(self, strip):
        if strip.count("m") == strip.count("h"):
            return self.first
        return "human" if self.first == "machine" else "machine"

    def winner(self, strip):
        return "machine" if "mm" in strip else "human" if "hh" in strip else None if "." in strip else "tie"

    def moves(self, strip):
        mark = self.to_move(strip)[0]
        return {at: strip[:at] + mark + strip[at + 1 :] for at, square in enumerate(strip) if square == "."}

    def same_as(self, strip):
        return max(strip, strip[::-1])


class NoNeighbours(Neighbours):
    """Two neighbouring squares lose, so that perfect play can end in a tie."""

    squares = 6

    def winner(self, strip):
        return {"machine": "human", "human": "machine", "tie": "tie", None: None}[super().winner(strip)]
