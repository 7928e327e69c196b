"""Teach and print: what a teacher or a parent needs."""
