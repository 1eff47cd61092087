"""The ideas: the games, the cups and how they learn. No files, clock, network or global randomness.

position   how a game stands, with whose turn it is
graph      all positions of a game, numbered, with the moves between them
cup        the machine's memory for one position, holding chips
chip       one move that the machine may draw there
table      one machine, with its log of events
course     one class on one day, with one set of rules and one or more tables
"""
