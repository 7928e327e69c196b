"""Words and tables about games, shared by the table, plain mode and the command line."""
