"""All that is kept on disk: saved games, standings, settings, and the files that people exchange."""
