"""What a screen reader would miss."""

import re


def unheard_signs(text):
    """Signs that carry meaning, back tiles written with a letter, and the runs of spaces that make columns."""
    return re.findall(r"[^\w\s.,;:!?'\"()%`-]|(?<!written )\b\d+b\b| {2,}", text)
