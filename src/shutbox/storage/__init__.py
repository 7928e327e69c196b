"""Everything that is kept on disk: saved games, careers, settings, game records and house-rules files."""
