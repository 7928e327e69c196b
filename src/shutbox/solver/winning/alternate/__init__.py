"""A deciding round of `alternate` for two: `solver.py` reads the game, and `table.py` has the method."""
