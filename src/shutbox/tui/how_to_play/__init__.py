"""The game in four pictures."""
