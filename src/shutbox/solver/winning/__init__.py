"""The chance to win from any position of a game of two or more.

`positions.py` has the interface that each format's module implements, picks the solver for a position and asks it for
the chances. Only `chances.py` can be imported without NumPy.
"""
