"""The exact solver and all that is built on it.

Only `bots`, `checkpoints`, `grades` and `ties` can be imported without NumPy.
"""
