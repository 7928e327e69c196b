"""The words of a hint, for both front ends."""

from shutbox.analysis.choices import choices
from shutbox.reports.advice import hint, no_choice
from shutbox.session import practice
from shutbox.session.controller import Controller, Hint


def hint_words(controller: Controller, *, pip: str = "●") -> str:
    """What to say after `ask_for_hint`. For a hint from the solver, the controller must have its advice."""
    game = controller.game
    match controller.hint_on_offer:
        case Hint.NONE:
            return f"It is {game.player}'s turn."
        case Hint.PRACTICE:
            return practice.help_at(game, controller.help_step, pip)
        case Hint.NO_CHOICE:
            return no_choice(choices(game)[0])
        case Hint.SOLVER:
            assert controller.advice is not None
            return hint(controller.advice)
