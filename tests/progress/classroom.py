"""Practice games for tests."""

from collections import Counter
from random import Random

from shutbox import Rules, Shut
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.record import Player
from shutbox.play.plan import Plan
from shutbox.play.practice import PracticeCounts
from tests.games import actions
from tests.saved import sitting

_NAMES = """Ada Ben Cleo Dev Elif Finn Gus Hana Ivo Jun Kofi Lena Maximiliana Mia Noor Omar Pia Quin Rosa Sam Tariq Uma
Vera Wen Xavi Yara Zoë 李明"""
CLASS = _NAMES.split()


def counts_in(log):
    """The first player's counts in one game."""
    return PracticeCounts.of(Counter(event.response for event in log.events if event.roll.seat == 0))


def respond(controller, script):
    """Play a script of `tests.games`, where `n` also calls "no move", `h` asks for a hint and `u` undoes."""
    for word in script.split():
        try:
            if word == "n":
                controller.call_no_move()
            elif word == "h":
                controller.ask_for_hint()
            elif word == "u":
                controller.undo(controller.undo_point(ended_turn_on_show=True))
            else:
                controller.play(*actions(word))
        except IllegalActionError:
            assert word == "n" or word.startswith("-")
    return controller


def practise(script, *names, options=None, **plan):
    """Save a game in which these children, or Mia, respond like this."""
    players = tuple(Player(name, practice=True) for name in names or ["Mia"])
    own = sitting(Plan(Rules(roll_off=False).with_options(options or {}), players, **plan))
    controller = respond(own.start(), script)
    own.database.close()
    return controller


def play_as_a_child(controller, slips, seed):
    """Finish the game. `slips` is the chance of going wrong on a small total, and it is greater on a large one."""
    random = Random(seed)
    while not controller.game.outcome:
        game = controller.game
        if not game.faces:
            controller.roll()
            continue
        if random.random() < slips * (2 if sum(game.faces) > 8 else 1):
            wrong = Shut.of_mask(game.board)
            respond(controller, random.choice(["h", "n" if game.legal_moves else "h"]))
            if wrong not in game.legal_moves and random.random() < 0.5:
                respond(controller, "-" + "+".join(map(str, wrong.tiles)))
        if game.legal_moves:
            controller.play(random.choice(game.legal_moves))
        else:
            controller.call_no_move()
    return controller
