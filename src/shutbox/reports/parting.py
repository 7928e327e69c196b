"""What is printed when the app quits."""

from collections.abc import Sequence

from shutbox.reports.challenge import daily_result
from shutbox.reports.scorecard import text_to_paste
from shutbox.session.challenge import Stage
from shutbox.session.scorecard import Scorecard
from shutbox.session.sitting import Sitting


def parting_words(sitting: Sitting, cards: Sequence[Scorecard]) -> list[str]:
    """What is worth keeping in the terminal once the app has gone. `cards` are those of the sitting's challenges."""
    boxes = [card.progress.box for card in cards]
    lines = [daily_result(game) for game in sitting.dailies if game.game.outcome and game.whole_record not in boxes]
    lines += [text_to_paste(card) for card in cards if card.progress.stage is not Stage.BOX]
    if game_id := sitting.game_to_resume:
        lines.append(f"Saved. To go on: shutbox resume {game_id}")
    return lines
