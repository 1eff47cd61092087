"""One look for paper, phone, board and charts. The chips follow Okabe and Ito's colour-blind-safe set."""

INK = "#1b2430"
MUTED = "#566170"
LINE = "#d5d9df"
WASH = "#f6f4ef"
PAPER = "#ffffff"
ACCENT = "#1f4e79"

DARK_INK = "#eef1f5"
DARK_MUTED = "#a9b3c1"
DARK_LINE = "#3a4554"
DARK_PAPER = "#1c2430"

# By chip: its colour, and the colour of the numeral on it.
CHIP = {1: "#0072b2", 2: "#e69f00", 3: "#00805e", 4: "#cc79a7", 5: "#56b4e9", 6: "#f0e442"}
ON_CHIP = {1: PAPER, 2: INK, 3: PAPER, 4: INK, 5: INK, 6: INK}

# Simulated learners in charts. A room's own curve is drawn in ink.
LEARNER = {"cups": "#0072b2", "q-learning": "#d55e00", "sarsa": "#cc79a7"}

WIN = "#00694d"
DEFEAT = "#b3400a"
DARK_WIN = "#5fd3a8"
DARK_DEFEAT = "#ff9d6e"
DARK_LEARNER = {"cups": "#56b4e9", "q-learning": "#f08a3c", "sarsa": "#e3a0c6"}

# The two ends of a heat map of ratings. Ink stays legible on both.
RATED_BAD = "#f0a070"
RATED_GOOD = "#6db6e6"


def heat(rating: float) -> str:
    """The colour of a rating from -1 to 1."""
    end = bytes.fromhex((RATED_GOOD if rating > 0 else RATED_BAD)[1:])
    return "#" + bytes(round(255 + (part - 255) * min(1, abs(rating))) for part in end).hex()
