"""The exact solver and all that is built on it.

Only `bots`, `checkpoints`, `contests.chances`, `grades` and `ties` can be imported without NumPy.
"""
