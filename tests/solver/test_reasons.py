"""Every reason, as a value and as a sentence, is held to a plain solver in exact fractions."""

import re
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from shutbox import Game, Rules, Shut, Take, preset
from shutbox.engine.dice import dice_allowed
from shutbox.engine.moves import legal_moves
from shutbox.engine.scoring import score
from shutbox.engine.tiles import labels, read_tiles
from shutbox.play.advice import reason_words, survival_words, worth_words
from shutbox.solver.advice import advice_on
from shutbox.solver.choices import choices
from shutbox.solver.explaining import Explainer, reason_for
from shutbox.solver.reason import ReasonGoal, ReasonKind
from tests.games import BOB_TO_BEAT_24, played, random_action, rule_sets
from tests.solver.reference import Reference, for_score, for_shutting, rolls


class Checker:
    """Works a reason's figures out again, roll by roll."""

    def __init__(self, rules, goal, beat):
        self.rules, self.goal, self.beat = rules, goal, beat
        self.by_score = for_score(rules)
        self.solver = {ReasonGoal.SCORE: self.by_score, ReasonGoal.SHUT: for_shutting(rules)}.get(goal) or Reference(
            rules, lambda board: (Fraction((score(rules, board) < beat) + (score(rules, board) <= beat), 2),)
        )
        self.survival = cache(self.survival)

    def best_dice(self, board):
        def merit(count):
            return self.solver.with_dice(board, count), self.by_score.with_dice(board, count), count

        return max(dice_allowed(self.rules, board), key=merit)

    def survival(self, board):
        every = rolls(self.best_dice(board))
        return Fraction(sum(bool(legal_moves(self.rules, board, faces)) for faces in every), len(every)) if board else 1

    def figures(self, board, prospect):
        """Check one side's own figures, and return those that the two sides are compared by."""
        rules, solver, choice = self.rules, self.solver, prospect.choice
        kept = board ^ choice.mask if isinstance(choice, Shut) else board
        assert (prospect.kept, prospect.stuck_score) == (kept, score(rules, kept))
        found = {"stuck": solver.payoff(kept)[0], "score": score(rules, kept)}
        if not kept:
            return found | {"worth": found["stuck"], "survival": 1}
        dice = 2 if isinstance(choice, Take) else choice if isinstance(choice, int) else self.best_dice(kept)
        every = [choice.faces] if isinstance(choice, Take) else rolls(dice)
        alive = [faces for faces in every if legal_moves(rules, kept, faces)]
        next_boards = [max((kept ^ move for move in legal_moves(rules, kept, f)), key=solver.value) for f in alive]
        found |= {
            "worth": Fraction(sum(solver.after_roll(kept, faces)[0] for faces in every), len(every)),
            "survival": Fraction(len(alive), len(every)),
            "two rolls": Fraction(sum(map(self.survival, next_boards)), len(every)),
            "later": Fraction(sum(solver.value(left)[0] for left in next_boards), len(alive) or 1),
            "count": None if isinstance(choice, Take) else (len(alive), len(every)),
        }
        assert prospect.dice == dice
        assert prospect.survivors == {tuple(sorted(faces, reverse=True)) for faces in alive}
        assert prospect.finishers == {f for f in prospect.survivors if kept in legal_moves(rules, kept, f)}
        assert prospect.worth == pytest.approx(float(abs(found["worth"])))
        assert prospect.survival_in_36 == 36 * found["survival"]
        assert prospect.two_roll_survival == pytest.approx(float(found["two rolls"]))
        if found["count"]:
            assert survival_words(prospect, rules) == "{} of {} survive".format(*found["count"])
        return found

    def check(self, board, reason):
        better, other = self.figures(board, reason.better), self.figures(board, reason.other)
        words = reason_words(reason)
        assert better["worth"] >= other["worth"]
        assert (reason.kind is ReasonKind.EQUAL) == (better["worth"] == other["worth"]) == ("just as good" in words)
        assert re.fullmatch(r"[A-Z].*[^.]\.", words)
        self.check_subjects(reason, words)
        if reason.kind is not ReasonKind.EQUAL:
            assert len(set(worth_words(reason))) == 2 or abs(better["worth"] - other["worth"]) < 1e-4
        match reason.kind:
            case ReasonKind.SHUTS_BOX:
                assert (reason.better.kept, tiles_in(words.partition(" leaves ")[2][:-6])) == (0, reason.other.kept)
            case ReasonKind.ALREADY_BEATS:
                assert better["score"] < self.beat <= other["score"]
                assert numbers(r"(?:score of|beats|leaves) ([\d,]*\d)", words) == [
                    better["score"],
                    self.beat,
                    other["score"],
                ]
            case ReasonKind.ONLY_CHANCE:
                assert other["worth"] == 0 < better["worth"]
            case ReasonKind.SMALLER_SCORE:
                assert better["stuck"] > other["stuck"]
                assert numbers(r"scores ([\d,]*\d)", words) == [better["score"], other["score"]]
            case ReasonKind.NEXT_ROLL:
                assert better["survival"] > other["survival"]
                assert counts_in(words) == [side["count"] for side in (better, other) if side["count"]]
            case ReasonKind.SECOND_ROLL:
                assert better["later"] > other["later"]
                assert better["two rolls"] > other["two rolls"]
                said = numbers(r"([\d.]+)%", words)
                assert said == pytest.approx([float(100 * side["two rolls"]) for side in (better, other)], abs=0.501)
            case ReasonKind.LATER:
                assert better["later"] > other["later"]
                assert ("more often" in words) == (better["survival"] > other["survival"])
                if ", as " in words:
                    assert better["survival"] == other["survival"]
                    assert counts_in(words) == ([better["count"]] if better["count"] else [])
                elif "more often" not in words:
                    assert counts_in(words) == [side["count"] for side in (other, better) if side["count"]]

    def check_subjects(self, reason, words):
        """The moves that the sentence names are the reason's, in the order that its claims are checked in."""
        named = re.findall(r"(keeping|shutting) (\d+b?(?:(?:, | and | \+ )\d+b?)*)", words.lower())
        sides = [reason.better, reason.other]
        if reason.kind is ReasonKind.ONLY_CHANCE or (reason.kind is ReasonKind.LATER and ";" in words):
            sides.reverse()
        if isinstance(reason.better.choice, Shut):
            for (verb, tiles), side in zip(named, sides, strict=True):
                assert tiles_in(tiles) == (side.kept if verb == "keeping" else side.choice.mask)


def tiles_in(words):
    return read_tiles(words.replace(" and ", " "))


def numbers(pattern, words):
    return [float(number.replace(",", "")) for number in re.findall(pattern, words)]


def counts_in(words):
    """Each `survives 21 of 36` as a pair. A count that does not say of how many is of as many as the one before."""
    counts = []
    for every, count, total in re.findall(r"survives (all )?(\d+|none)(?: of (\d+))?", words):
        survivors = 0 if count == "none" else int(count)
        counts.append((survivors, survivors if every else int(total or counts[-1][1])))
    return counts


def check_some_games(rules, goal, beat, random, games):
    """Check a pair of choices wherever random play has one, and return the kinds of reason that came up."""
    checker, explaining, kinds = Checker(rules, goal, beat), Explainer(rules, goal, beat), set()
    for _ in range(games):
        game = Game.new(rules, ["A", "B"])
        while not game.outcome and game.round == 1:
            if len(choices(game)) > 1 and not game.in_roll_off:
                reason = explaining.reason(game.board, *random.sample(choices(game), 2))
                checker.check(game.board, reason)
                kinds.add(reason.kind)
            game = game.apply(random_action(game, random))
    return kinds


@settings(max_examples=30, phases=[Phase.generate])  # Shrinking would solve hundreds of rule sets in fractions.
@given(
    rule_sets(most_tiles=7).filter(lambda rules: rules.rows == 1),
    st.sampled_from(["score", "shut", "beat"]),
    st.integers(0, 10**6),
)
def test_every_reason_is_true_under_any_rules(rules, goal, seed):
    random = Random(seed)
    beat = score(rules, rules.fresh_board & random.getrandbits(24)) if goal == "beat" else None
    check_some_games(rules, ReasonGoal(goal), beat, random, games=5)


def test_every_kind_of_reason_comes_up_and_is_true():
    rules = Rules(tiles=6, moves=["split", "faces"], pass_dice=True, shut_wins=False)
    narrow = Rules(tiles=7, moves=["faces", "sum"], max_tiles=1, one_die="never", unlucky_seven=True)
    kinds = set()
    for goal, beat in ((ReasonGoal.SCORE, None), (ReasonGoal.SHUT, None), (ReasonGoal.BEAT, 8)):
        kinds |= check_some_games(rules, goal, beat, Random(1), games=12)
    for rules in (narrow, Rules(start=[1, 2], moves=["faces"]), Rules(start=[1, 2, 7], moves=["faces", "product"])):
        kinds |= check_some_games(rules, ReasonGoal.SHUT, None, Random(1), games=20)
    assert kinds == set(ReasonKind) - {ReasonKind.STUCK_LESS, ReasonKind.STUCK_NOW}  # Those are for a race.


@pytest.mark.parametrize(("open_tiles", "faces"), [("1,2,3,4b,3b,1b", (1, 3)), ("2,4,5b,3b,6b,2b", (2, 4))])
def test_reasons_are_true_with_two_rows(open_tiles, faces):
    rules, board = Rules(tiles=6, rows=2, one_die="low-total"), read_tiles(open_tiles) | read_tiles("6b,5b,4b")
    checker = Checker(rules, ReasonGoal.SCORE, None)
    first, *others = legal_moves(rules, board, faces)
    assert others
    for other in others:
        checker.check(board, reason_for(rules, board, first, other, "score"))


@pytest.mark.parametrize(
    ("rules", "open_tiles", "moves", "goal", "sentence"),
    [
        (
            "classic",
            "4,5,7,9",
            "9 5+4",
            "score",
            "Keeping 4, 5 and 7 survives 20 of 36 rolls; keeping 7 and 9 survives 10.",
        ),
        ("kids", "3,5", "5+3 5", "shut", "Shutting 5 + 3 clears the box; shutting 5 leaves 3 open."),
        ("kids", "3,5,9", "5 3", "score", "Keeping 3 and 9 scores 12 if you get stuck; keeping 5 and 9 scores 14."),
        (
            "two-rows",
            "2,8b,3b,6b,7,9b",
            "7+3b 2+8b",
            "score",
            "Keeping 2, 6b, 8b and 9b scores 27 if you get stuck; keeping 3b, 6b, 7 and 9b scores 32"
            " (front tiles count double).",
        ),
    ],
)
def test_sentences(rules, open_tiles, moves, goal, sentence):
    better, other = map(read_tiles, moves.split())
    for pair in ((better, other), (other, better)):
        assert reason_words(reason_for(preset(rules), read_tiles(open_tiles), *pair, goal)) == sentence


def test_advice_in_a_contest_is_explained_for_winning():
    game = played(BOB_TO_BEAT_24, "AB")
    advice = advice_on(game)
    reason = advice.reason
    assert (reason.goal, labels(reason.better.choice.mask)) == (ReasonGoal.WIN, (3, 7))
    assert (reason.better.worth, reason.other.worth) == (advice.best.win_share, advice.runner_up.win_share)


def test_reasons_for_winning_are_true():
    """The last of two players wins by beating the other's score, which the plain solver can check."""
    rules, random, checked = Rules(tiles=6, moves=["split", "faces"], roll_off=False), Random(2), 0
    opening = played("65 -6+5 11 -2 66", "AB", **{"tiles": 6, "moves": ["split", "faces"]})
    assert opening.scores == (8, None)
    checker = Checker(rules, ReasonGoal.BEAT, 8)
    for _ in range(20):
        game = opening
        while not game.outcome:
            reason = advice_on(game).reason
            if reason and reason.goal is ReasonGoal.WIN:
                checker.check(game.board, reason)
                checked += 1
            game = game.apply(random_action(game, random))
    assert checked > 20
