"""The ideas: the game, the cups and how they learn. No files, clock, network or global randomness.

stones   what lies on the table; a position is the number of stones left
take     a move: how many stones one side removes
cup      the machine's memory for one position, holding chips
chip     one move that the machine may draw there
table    one machine, with its log of events
course   one class on one day, with one set of rules and one or more tables
"""
