"""Choosing how the game looks and behaves."""
