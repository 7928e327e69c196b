"""Playing a set of puzzles."""
