"""A finished game, judged: each choice graded, and luck set apart from skill."""
