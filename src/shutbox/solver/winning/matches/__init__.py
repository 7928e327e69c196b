"""Two players who take whole turns, over any number of rounds, with or without passed dice.

What one wins the other loses, so a position has one value: the share of the player on turn. A turn is the usual
induction over boards, and the rest of the match only sets the payoff for each final score. Read in this order:

- `match.py` is the `WinSolver`. It solves the round in play from what the later ones are worth.
- `later_rounds.py` solves those: for a number of rounds, and for `knockout`, `until` and `target`.
- `turns.py` solves the two turns of a round for many payoffs at once.
"""
