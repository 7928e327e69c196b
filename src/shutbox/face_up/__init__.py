"""Face-up boxes: every roll is shown from the start, and the player finds the way to shut the box."""
