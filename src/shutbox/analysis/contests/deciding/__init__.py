"""A deciding round of whole turns: `solver.py` reads the game, `places.py` has the method and `leaders.py` its core."""
