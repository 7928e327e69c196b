"""The end of the night."""
