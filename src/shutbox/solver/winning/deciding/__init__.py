"""A deciding round of whole turns: `solver.py` reads the game, and `places.py` has the method."""
