"""The screens of face-up boxes: one box, and the map of the journey."""
