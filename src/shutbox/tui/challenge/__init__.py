"""The end of a day's challenge."""
