"""Widgets show values and report intent. They decide nothing about the game."""
