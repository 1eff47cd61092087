"""The projector: the board that anyone with its link can watch, and the one that a trainer operates."""
