"""When cups run out: Nim with several heaps, learned by a neural network.

A *position* is the sizes of the heaps. It is *lost* when the player to move loses against perfect play, else *won*.
Many positions at once are the rows of an array.

Read in this order: `nim` and `bouton` (the game and its answer), `network`, then `data` and `classify` (learning from
given answers), then `learners` and `selfplay` (learning with none). `experiments` runs what a class
watches, and `match` is its game against the network.
"""
