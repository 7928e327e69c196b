"""Puzzles that ask for the best move: making them, playing a set, and each person's level."""
