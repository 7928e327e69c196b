"""A night of games: its standings, its honours and each player's colour."""
