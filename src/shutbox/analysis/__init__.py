"""The exact solver and all that is built on it.

Only `aim`, `bots`, `checkpoints`, `contests.chances`, `grades` and `ties` can be imported without NumPy.
"""
