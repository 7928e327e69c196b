"""Today's challenge, with its streak, its calendar and its text to paste."""
