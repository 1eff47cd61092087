"""Where each cup stands in a machine's picture, so that any number of cups fills its room."""

from dataclasses import dataclass
from math import ceil

from kit.simulation.setup import Setup

PITCH = 36  # from chip to chip; the picture is scaled to fit, so this is its unit
_FOOT, _FRONT = 40, 50  # for the cup's number, and for the chip that lies in front of it
_KEY = 36  # for the chips that name the rows of ratings


@dataclass(frozen=True, eq=False)
class Shelf:
    cups: tuple[int, ...]
    chips: tuple[int, ...]  # of the fullest cup
    style: str  # "chips", "counts" or "ratings"
    room: tuple[float, float]

    @classmethod
    def of(cls, setup: Setup, room: tuple[float, float], *, counted: bool) -> "Shelf":
        chips = setup.rules.graph.chips
        style = "ratings" if setup.learner != "cups" else "counts" if counted else "chips"
        return cls(tuple(chips), max(chips.values(), key=len), style, room)

    @property
    def abreast(self) -> int:
        """How many chips lie side by side in a cup."""
        return 2 if self.style == "chips" and len(self.chips) > 3 else 1

    @property
    def cup_width(self) -> int:
        return 108 if self.style == "counts" else 96 if self.abreast > 1 else 64

    @property
    def cup_height(self) -> int:
        return ceil(len(self.chips) / self.abreast) * PITCH + 6 + _FOOT

    @property
    def columns(self) -> int:
        """As many as make the cups largest."""

        def scale(columns: int) -> float:
            return min(room / size for room, size in zip(self.room, self._size(columns), strict=True))

        return max((ceil(len(self.cups) / rows) for rows in range(1, len(self.cups) + 1)), key=scale)

    @property
    def size(self) -> tuple[int, int]:
        return self._size(self.columns)

    @property
    def corners(self) -> dict[int, tuple[int, int]]:
        """The top left corner of each cup."""
        places = (divmod(place, self.columns) for place in range(len(self.cups)))
        corners = ((self._left + column * self.cup_width, row * (self.cup_height + _FRONT)) for row, column in places)
        return dict(zip(self.cups, corners, strict=True))

    def chip_centre(self, place: int) -> tuple[float, float]:
        row, column = divmod(place, self.abreast)
        x = 30 if self.style == "counts" else self.cup_width / 2 + (column - (self.abreast - 1) / 2) * PITCH
        return x, 4 + (row + 0.5) * PITCH

    @property
    def _left(self) -> int:
        return _KEY if self.style == "ratings" else 0

    def _size(self, columns: int) -> tuple[int, int]:
        return self._left + columns * self.cup_width, ceil(len(self.cups) / columns) * (self.cup_height + _FRONT)
