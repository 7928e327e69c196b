"""Controllers that stand at a chosen position."""

from shutbox import Roll, Rules, Shut
from shutbox.engine.record import Player, Record
from shutbox.play.controller import Controller

ANN, BOB = Player("Ann"), Player("Bob")
CHILD = Player("Mia", practice=True)
PERFECT, GREEDY = Player("Perfect", bot="perfect"), Player("Greedy", bot="greedy")

SHORT_TURN = (Roll(1, 1), Shut(2), Roll(1, 1))
"""A whole turn of the classic game: with the 2 shut, a second double one is dead."""


def after(*actions, players=(ANN,), options=None, database=None, **modes):
    """A controller that has played these actions, under the classic rules with no roll-off and these options."""
    controller = Controller(Record(Rules(roll_off=False).with_options(options or {}), players, **modes), database)
    for action in actions:
        controller.play(action)
    return controller
