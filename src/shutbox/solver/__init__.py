"""The exact solver: one turn here, and the chance to win a game in `winning/`."""
