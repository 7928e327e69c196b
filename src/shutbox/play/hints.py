"""The words of a hint, for both front ends."""

from shutbox.engine.notation import WRITTEN, Notation
from shutbox.play import practice
from shutbox.play.advice import hint, hint_for_winning, no_choice
from shutbox.play.controller import Controller, Hint
from shutbox.play.reasons import reason_words
from shutbox.solver.choices import choices
from shutbox.solver.reason import ReasonKind


def hint_words(controller: Controller, notation: Notation = WRITTEN) -> str:
    """What to say after `ask_for_hint`. For a hint from the solver, the controller must have its advice."""
    game = controller.game
    match controller.hint_on_offer:
        case Hint.NONE if controller.policy.does_sums and not game.outcome:
            return "Roll the dice first."
        case Hint.NONE:
            return f"It is {game.player}'s turn."
        case Hint.PRACTICE:
            return practice.help_at(game, controller.help_step, notation)
        case Hint.NO_CHOICE:
            return no_choice(choices(game)[0], notation)
        case Hint.SOLVER:
            assert controller.advice is not None
            if controller.advice.disagrees:  # The aim is the reason.
                return hint_for_winning(controller.advice, notation)
            reason = controller.advice.reason
            if reason is None or reason.kind is ReasonKind.EQUAL:  # The figures already say that two are equal.
                return hint(controller.advice, notation=notation)
            return hint(controller.advice, reason_words(reason, notation), notation)
