"""Which rules work best: exact figures, experiments, and a class's own scores."""
