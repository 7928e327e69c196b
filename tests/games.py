"""Rule sets and games for tests."""

from contextlib import suppress
from random import Random

from hypothesis import strategies as st

from shutbox import Game, InvalidRulesError, LastRound, Leave, Roll, Rules, Shut, Take
from shutbox.engine.actions import HandOver
from shutbox.engine.head_starts import most_head_start
from shutbox.engine.record import Player, Record

KINDS = ["split", "faces", "pair", "sum", "difference", "product", "quotient"]
ONE_DIE = ["high-shut", "low-total", "under-six", "only-one", "never", "always"]


def rarely(values):
    return st.integers(0, 3).flatmap(lambda draw: values if draw == 3 else st.none())


@st.composite
def rule_sets(draw, most_tiles=12, most_in_two_rows=7, one_round=False):
    rows = 2 if draw(rarely(st.just(2))) else 1
    tiles = draw(st.integers(6, most_tiles if rows == 1 else most_in_two_rows))
    start = draw(rarely(st.sets(st.integers(1, tiles), min_size=1).map(sorted))) if rows == 1 else None
    match_format = draw(st.sampled_from([{}, {"rounds": 3}, {"knockout": 40}, {"until": 30}]))
    return Rules(
        tiles=tiles,
        rows=rows,
        start=start,
        moves=draw(st.lists(st.sampled_from(KINDS), min_size=1, max_size=3)),
        max_tiles=draw(rarely(st.integers(1, 3))),
        first_tile=draw(rarely(st.sampled_from(start or range(1, tiles + 1)))) if rows == 1 else None,
        one_die=draw(st.sampled_from(ONE_DIE)),
        one_die_forced=draw(st.booleans()),
        one_die_exact=draw(st.booleans()),
        unlucky_seven=bool(draw(rarely(st.just(True)))),
        doubles_end=bool(draw(rarely(st.just(True)))),
        scoring=draw(st.sampled_from(["sum", "digits", "count"])),
        shut_wins=draw(st.booleans()),
        roll_off=draw(st.booleans()),
        pass_dice=not one_round and draw(st.booleans()),
        alternate=not one_round and draw(st.booleans()),
        **({} if one_round else match_format),
    )


def random_action(game, random):
    if game.legal_moves:
        return random.choice(game.legal_moves)
    if game.passed and random.random() < 0.5:
        return Take(*game.passed)
    return Roll(*(random.randint(1, 6) for _ in range(random.choice(game.dice_allowed))))


def random_actions(game, random):
    """The actions of a whole game."""
    actions = []
    while not game.outcome:
        actions.append(random_action(game, random))
        game = game.apply(actions[-1])
    return tuple(actions)


@st.composite
def whole_matches(draw):
    """The record of a finished game on a small box, with head starts, leaving and a last round thrown in."""
    rules = draw(rule_sets(most_tiles=7, most_in_two_rows=6))
    head_starts = draw(st.lists(st.integers(0, most_head_start(rules)), min_size=1, max_size=5))
    head_starts[draw(st.integers(0, len(head_starts) - 1))] = 0
    players = tuple(Player(f"P{seat}", head_start=points) for seat, points in enumerate(head_starts))
    random = Random(draw(st.integers(0, 10**6)))
    game, made = Record(rules, players).opening(), []
    for _ in range(5000):
        if game.outcome:
            break
        # A head start can keep a total at 0 for ever, so a long match is called off.
        wishes = [(Leave(), random.random() < 0.06), (LastRound(), random.random() < 0.04 or game.round > 3)]
        announcements = [action for action, is_wished in wishes if is_wished and not game.why_not(action)]
        made.append(announcements[0] if announcements else random_action(game, random))
        game = game.apply(made[-1])
    assert game.outcome
    return Record(rules, players, tuple(made))


def any_rules(random, **fixed):
    """Any mix of all the options, with these fixed. Most boxes are small, so that they are often shut."""
    while True:
        rows = 2 if random.random() < 0.08 else 1
        tiles = 6 if rows == 2 else random.choice([6, 6, 7, 9, 12])
        start = random.sample(range(1, min(tiles, 8) + 1), random.randint(1, 4))
        start = start if rows == 1 and random.random() < 0.75 else None
        limit = random.choice([4, 10, 25])
        formats = [{}, {}, {"rounds": random.randint(1, 3)}, {"knockout": limit}, {"until": limit}, {"target": limit}]
        options = {
            "tiles": tiles,
            "rows": rows,
            "start": start,
            "moves": random.sample(KINDS, random.randint(1, 3)),
            "max_tiles": random.choice([None, None, None, 1, 2, 3]),
            "first_tile": random.choice(start or range(1, tiles + 1)) if rows == 1 and random.random() < 0.1 else None,
            "one_die": random.choice(ONE_DIE),
            "scoring": random.choice(["sum", "sum", "sum", "digits", "count"]),
            "shared_roll": random.choice(["none", "none", "always", "after-first"]),
            **{name: random.random() < 0.2 for name in ("one_die_forced", "unlucky_seven", "doubles_end")},
            **{name: random.random() < 0.4 for name in ("one_die_exact", "race", "alternate", "roll_off")},
            **{name: random.random() < 0.6 for name in ("pass_dice", "shut_wins", "shut_doubles")},
            **random.choice(formats),
        }
        with suppress(InvalidRulesError):  # A target does not go with everything.
            return Rules(**options | fixed)


def any_head_starts(rules, random):
    """A head start for each of up to four players. It is 0 for one of them at least."""
    seats = random.choice([2, 3, 4] if rules.race else [1, 2, 2, 3, 3, 4])
    head_starts = [random.choice([0, random.randint(0, most_head_start(rules))]) for _ in range(seats)]
    head_starts[random.randrange(seats)] = 0
    return head_starts


def any_action(game, random):
    """A random action, which now and then is to leave or to call the last round."""
    # Head starts, or a race with every roll shared, can keep the totals at 0 for ever, so a long match is called off.
    leave = random.choice([Leave(), Leave(random.randrange(len(game.players)))])
    wishes = [
        (leave, random.random() < (0.1 if game.passed or game.shutters else 0.015)),
        (LastRound(), random.random() < 0.01 or game.round > 3),
    ]
    announcements = [action for action, is_wished in wishes if is_wished and not game.why_not(action)]
    return announcements[0] if announcements else random_action(game, random)


def actions(script):
    """`35 -8 t11` is a roll of 3 and 5, shutting the 8, and taking a passed double 1. Also `leave` and `last`.

    With `l2` the player in seat 2 leaves, and with `h2` they hand over.
    """
    announcements = {"leave": Leave(), "last": LastRound()}
    kinds = {
        "-": lambda word: Shut(*word[1:].split("+")),
        "t": lambda word: Take(*map(int, word[1:])),
        "l": lambda word: Leave(int(word[1:])),
        "h": lambda word: HandOver(int(word[1:])),
    }
    return tuple(
        announcements.get(word) or kinds.get(word[0], lambda word: Roll(*map(int, word)))(word)
        for word in script.split()
    )


def played(script, players="A", head_starts=None, **options):
    game = Game.new(Rules(**{"roll_off": False, **options}), list(players), head_starts)
    for action in actions(script):
        game = game.apply(action)
    return game


# The second player's best move for winning is 7 + 3, and for a low score 9 + 1.
BOB_TO_BEAT_24 = "36 -3+6 66 -1+4+7 24 61 -2+5 46"

# Seeds, by the first roll that they give.
SEED_35 = 25
SEED_56 = 120

# A whole classic box on the dice of SEED_35. It scores 16, where best play scores 5.
TWO_MISTAKES = "35 -8 33 -3+2+1 15 -6 36 -5+4 46"
