"""Each person's figures, and the list of saved games."""
