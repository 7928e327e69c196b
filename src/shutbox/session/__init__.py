"""Games in progress, shared by the front ends: their dice, undo, saving and the tally of a sitting."""
