"""Many training runs at once, stepped together with NumPy.

A *position* is what the machine faces: a cup's number, or `LOST` or `WON` once it has no choice left. A *kind* is a
chip's place among the rules' takes. A learner's memory is an array by kind, position and run.
The plain twins of this code are `kit.play` and `kit.ratings`, and the tests hold them together.
"""
