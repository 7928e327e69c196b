"""The rule lab."""
