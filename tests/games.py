"""Rule sets and games for tests."""

from random import Random

from hypothesis import strategies as st

from shutbox import Game, LastRound, Leave, Roll, Rules, Shut, Take
from shutbox.engine.head_starts import most_head_start
from shutbox.engine.record import Player, Record

KINDS = ["split", "faces", "pair", "sum", "difference", "product"]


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
        one_die=draw(st.sampled_from(["high-shut", "low-total", "never", "always"])),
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


def actions(script):
    """`35 -8 t11` is a roll of 3 and 5, shutting the 8, and taking a passed double 1. Also `leave` and `last`."""
    announcements = {"leave": Leave(), "last": LastRound()}
    kinds = {"-": lambda word: Shut(*word[1:].split("+")), "t": lambda word: Take(*map(int, word[1:]))}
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
