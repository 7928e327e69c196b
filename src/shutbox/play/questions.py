"""What must be confirmed during a game, at the table and in plain mode alike. None means nothing need be asked."""

from shutbox.engine.actions import Announcement, LastRound, Leave
from shutbox.play.controller import Controller, Hint
from shutbox.text.question import Question


def before_hint(controller: Controller) -> Question | None:
    """Only the solver's hints count as help."""
    return _before_help(controller, "A hint", "Hint") if controller.hint_on_offer is Hint.SOLVER else None


def before_coach(controller: Controller) -> Question | None:
    """Turning it off again asks nothing, since by then the game is helped."""
    return _before_help(controller, "The coach", "Coach")


def before_undo(controller: Controller, point: int | None) -> Question | None:
    """An undo to this point is help only if it goes back past a roll."""
    if point is None or not controller.undo_is_help(point):
        return None
    return _before_help(controller, "You have seen the next roll, so going back", "Undo")


def before_announcing(controller: Controller, action: Announcement) -> Question | None:
    """None of these can be undone. Nobody is asked about calling a round the last when it is so anyway."""
    game = controller.game
    if isinstance(action, LastRound):
        words = f"The match ends with this round, and the {game.rules.contest.best} total wins. Go ahead?"
        return Question(words, "Last round") if controller.may_call_last_round else None
    name = game.players[game.seat_of(action)]
    if isinstance(action, Leave):
        return Question(f"{name} leaves this game, and comes last in it. The others play on. Go ahead?", "Leave")
    words = f"A computer finishes this game for {name}, who keeps the place that it earns. Go ahead?"
    return Question(words, "Hand over")


def after_newcomer(controller: Controller, name: str) -> Question | None:
    """The offer to cut a match short for somebody who is waiting for the next game."""
    words = f"{name} is in the next game. Make this round the last, so that it comes sooner?"
    return Question(words, "Last round") if controller.may_call_last_round else None


def streak_at_stake(controller: Controller) -> str:
    """What else help costs, if anything."""
    return "It will not keep your daily streak." if controller.record.daily else ""


def _before_help(controller: Controller, kind: str, yes: str) -> Question | None:
    if not controller.record.is_ranked:
        return None
    cost = f"{kind} marks this game as helped, and a helped game sets no record."
    return Question(" ".join(filter(None, (cost, streak_at_stake(controller), "Go ahead?"))), yes)
