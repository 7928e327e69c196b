"""The rules of the game as values and pure functions: no input or output, no clock, no randomness."""
