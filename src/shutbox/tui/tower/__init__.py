"""The screens of the tower: a climb, and its review."""
