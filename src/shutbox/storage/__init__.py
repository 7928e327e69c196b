"""All that is kept on disk: saved games, careers, settings, and the files that people exchange."""
