"""One game in play, for either front end: its dice, seats, saving and words, and the plan for the next."""
