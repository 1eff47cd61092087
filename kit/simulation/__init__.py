"""Many training runs at once, stepped together with NumPy.

A *row* is what the machine faces: a cup, or `LOST`, `WON` or `TIED` once it has no choice left. A *kind* is a chip's
place among the chips of its cup. A learner's memory is an array by kind, row and run.
The plain twins of this code are `kit.play` and `kit.ratings`, and the tests hold them together.
"""
