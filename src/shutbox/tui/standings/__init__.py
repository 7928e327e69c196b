"""The standings of the night, as a panel for any screen."""
