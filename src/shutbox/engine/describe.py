"""A rule set in plain English."""

from dataclasses import dataclass

from shutbox.engine.dice import EVERY_ROLL, Faces, dice_allowed
from shutbox.engine.english import listed
from shutbox.engine.moves import legal_moves, patterns
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.presets import as_rules
from shutbox.engine.rules import OPTIONS, Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles

_EXAMPLE_MOVES = 3
_FRIENDLY_ROLLS = ((3, 5), (4, 5), (2, 3))


@dataclass(frozen=True)
class Description:
    """A rule set in words: its `sentences`, an `example` roll, and `warnings` about surprises. `str()` joins them."""

    sentences: tuple[str, ...]
    example: str
    warnings: tuple[str, ...]

    def __str__(self) -> str:
        return "\n".join([*self.sentences, self.example, *(f"Watch out: {warning}" for warning in self.warnings)])


def describe(rules: Rules | str) -> Description:
    """The rules in short sentences, with an example and a warning for anything surprising."""
    return describe_in(WRITTEN, as_rules(rules))


def describe_in(notation: Notation, rules: Rules) -> Description:
    """The same as `describe`, with tiles and moves in this notation."""
    sentences = []
    for key, option in OPTIONS.items():
        if sentence := option.sentence(rules):
            sentences.append(str(sentence))
        if key == "moves":
            sentences.append(rules.flow.sentence())
    return Description(tuple(sentences), _example(rules, notation), tuple(_warnings(rules, notation)))


def _playable_first_roll(rules: Rules) -> Faces | None:
    allowed = dice_allowed(rules, rules.fresh_board)
    rolls = (faces for faces in (*_FRIENDLY_ROLLS, *EVERY_ROLL) if len(faces) in allowed)
    return next((faces for faces in rolls if legal_moves(rules, rules.fresh_board, faces)), None)


def what_a_score_is(rules: Rules) -> list[str]:
    """A note beside figures for a score, where the points that players see are something else."""
    note = f"A score is what is left open. A box earns {rules.contest.points(0)} less that."
    return [note] if rules.contest.high_wins else []


def _example(rules: Rules, notation: Notation) -> str:
    if faces := _playable_first_roll(rules):
        moves = legal_moves(rules, rules.fresh_board, faces)
        shortest = sorted(moves, key=int.bit_count)[:_EXAMPLE_MOVES]
        others = ", among others" if len(moves) > len(shortest) else ""
        return f"Example: roll {listed(faces)}, and you can shut {notation.moves(shortest)}{others}."
    return f"Example: whatever you roll, you score {score(rules, rules.fresh_board)}."


def _tiles_that_never_fall(rules: Rules) -> Tiles:
    """Tiles that no move can reach, even given the dice that suit them best. There may be others."""
    fallen = 0
    while True:
        allowed = {*dice_allowed(rules, rules.fresh_board), *dice_allowed(rules, rules.fresh_board & ~fallen)}
        reachable = fallen
        for faces in EVERY_ROLL:
            if len(faces) not in allowed:
                continue
            for shuts, needs_shut in patterns(rules, faces):
                if not shuts & ~rules.fresh_board and not needs_shut & ~fallen:
                    reachable |= shuts
            if reachable == rules.fresh_board:
                return 0
        if reachable == fallen:
            return rules.fresh_board & ~fallen
        fallen = reachable


def _warnings(rules: Rules, notation: Notation) -> list[str]:
    warnings = []
    stuck = _tiles_that_never_fall(rules)
    if not _playable_first_roll(rules):
        warnings.append("No roll has a first move, so no tile can ever fall.")
    elif stuck:
        tiles = f"Tiles {notation.tiles(stuck)}" if stuck.bit_count() > 1 else notation.tile_as_subject(stuck)
        warnings.append(f"{tiles} can never fall, so the box cannot be shut.")
    if limit := rules.contest.limit:
        if score(rules, stuck) >= limit and not rules.target:
            warnings.append(f"Every turn scores {limit} or more, so the game is over in one round.")
        elif rules.scoring == "digits" and limit < 1000 and score(rules, rules.fresh_board) >= 1000:
            warnings.append(f"Digit scores are big, so a limit of {limit} is usually reached in the first round.")
        elif limit > 50 * score(rules, rules.fresh_board):
            warnings.append(f"It takes more than 50 rounds to reach {limit}.")
    if rules.shared_roll == "always":
        warnings.append("Equal boxes and equal dice make equal games, so expect ties. A first roll each avoids most.")
    if rules.shares_rolls and rules.pass_dice:
        warnings.append("Everyone has every roll, so no dice are passed on.")
    if rules.shut_doubles and rules.shutting_wins:
        warnings.append("A shut box wins on the spot, so nothing is ever doubled. Play several rounds for that.")
    is_overruled = rules.one_die not in (rules.one_die_when, Rules.one_die)
    if rules.one_die_when == "never" and (rules.one_die_forced or rules.one_die_exact or is_overruled):
        warnings.append("One die is never rolled, so the one-die options do nothing.")
    if rules.max_tiles == 1 and "pair" in rules.moves and "faces" not in rules.moves:
        warnings.append("A pair is two tiles, so with one tile at a time it works only on a double.")
    return warnings
