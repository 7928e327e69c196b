"""Choosing the players and the rules."""
