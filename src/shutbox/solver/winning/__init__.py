"""The chance to win from any position of a game of two or more.

`win_solver.py` is the interface that each format's solver implements. `positions.py` picks the solver for a position
and asks it for the chances. Only `chances.py` can be imported without NumPy.
"""
