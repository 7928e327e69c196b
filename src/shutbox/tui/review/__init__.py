"""Stepping through a game with the solver's verdicts."""
