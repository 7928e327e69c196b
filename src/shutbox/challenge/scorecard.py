"""The challenge's text to paste. It shows skill, and gives away no door, roll or tile."""

from datetime import date

from shutbox.challenge.challenge import Calendar
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.face_up.run import star_signs
from shutbox.face_up.store import FaceUpResult
from shutbox.play import daily
from shutbox.tower.doors import FLOORS
from shutbox.tower.run import review_of
from shutbox.tower.store import SavedClimb
from shutbox.tower.words import progress_words

CLEARED, FELL = "■", "□"


def text_to_paste(calendar: Calendar, day: date, notation: Notation = WRITTEN) -> str:
    """The stars, the floors and what the choices cost. This solves but reads nothing, so it may run on any thread."""
    played = calendar.on(day)
    face_up, climb, old_box = played
    is_missed = day < daily.today() and not played.is_begun
    status = "late" if played.is_late or is_missed else f"streak {calendar.streak(on=day).now}"

    def marked(line: str, part: FaceUpResult | SavedClimb | None) -> str:
        marks = {"late": part.is_late and not played.is_late, "helped": part.is_helped} if part else {}
        return notation.separator.join([line, *(mark for mark, applies in marks.items() if applies)])

    lines = [f"Shut the Box {day.isoformat()}{notation.separator}{status}"]
    lines += [marked(_stars_line(played.stars, notation), face_up), marked(_floors_line(climb, notation), climb)]
    if climb and climb.ending:
        lines.append(f"Choices cost {_in_wins(review_of(climb).cost)}")
    if old_box and old_box.score is not None:
        lines.append(f"Classic box: score {old_box.score}")
    return "\n".join(lines)


def _in_wins(cost: float) -> str:
    if cost > 1:  # Luck can give back what a choice threw away, and another choice can throw it away again.
        return f"{cost:.1f} wins"
    return f"{cost:.1%} of a win" if round(cost, 3) else "nothing"


def _stars_line(stars: int, notation: Notation) -> str:
    if not stars:
        return "Face up: not solved"
    count = f"{stars} of 3 stars"
    return f"Face up {count}" if notation is SPOKEN else f"Face up {star_signs(stars)} ({count})"


def _floors_line(climb: SavedClimb | None, notation: Notation) -> str:
    if climb is None:
        return "Tower: not climbed"
    if notation is SPOKEN or not climb.ending:
        return f"Tower: {progress_words(climb)}"
    signs = (CLEARED * climb.floors + FELL).ljust(FLOORS, "·")[:FLOORS]
    return f"Tower {' '.join(signs)} ({progress_words(climb)})"
