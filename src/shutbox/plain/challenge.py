"""A day's challenge, a line at a time."""

from datetime import date

from shutbox.challenge.challenge import Challenges
from shutbox.challenge.scorecard import text_to_paste
from shutbox.engine.notation import SPOKEN
from shutbox.face_up.store import daily_plan
from shutbox.plain.face_up import play_box
from shutbox.plain.tower import play_tower
from shutbox.plain.voice import Voice
from shutbox.tower.store import TowerPlan


def play_challenge(challenges: Challenges, name: str, day: date, voice: Voice) -> None:
    """Play whatever is left of the face-up box and then of the tower, and print the text to paste."""
    played = challenges.calendar(name).on(day)
    is_shut = played.stars or play_box(daily_plan(challenges.face_up, name, day), voice)
    # Either part keeps the streak, so a box that is too hard must not bar the way to the tower.
    if not played.is_climb_over and (is_shut or _wants_the_tower(voice)):
        play_tower(challenges.towers, TowerPlan(name, day=day), voice)
    voice.say(text_to_paste(challenges.calendar(name), day, SPOKEN))


def _wants_the_tower(voice: Voice) -> bool:
    try:
        return voice.confirms() and voice.ask_yes_or_no("Climb the day's tower instead?")
    except (EOFError, KeyboardInterrupt):
        return False
