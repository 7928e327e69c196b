"""The chance to win from any position of a game of two or more.

`contest.py` is the interface that each format's solver implements, `picking.py` picks the solver for a position, and
`positions.py` answers for any position with it. Only `chances.py` can be imported without NumPy.
"""
