"""One page on how to play a rule set best, all of it from the solver."""

from shutbox.engine.dice import EVERY_ROLL, FACES, Faces, dice_allowed
from shutbox.engine.english import listed
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import as_list, as_sum, labels
from shutbox.lab.comparison import box_figures
from shutbox.lab.figures import RaceFigures, TurnFigures
from shutbox.paper.sheet import Sheet
from shutbox.solver.evaluation import OneDie, best_move, greedy_slips, one_die
from shutbox.text.numbers import percent, points

_SLIPS_SHOWN, _BOARDS_SHOWN, _ROW_HEIGHT = 10, 6, 7
_WORTH_A_LINE = 0.1


def draw_strategy_card(sheet: Sheet, rules: Rules) -> None:
    """The best first moves, the costliest exceptions to "highest first", and when to roll one die."""
    figures = box_figures(rules)
    proviso = ", without passed dice" if rules.flow.passes_dice else ""
    sheet.new_page("Strategy card")
    if isinstance(figures, RaceFigures):
        sheet.paragraph(
            f"With best play a box takes {points(figures.rolls)} rolls, and in the end it shuts "
            f"{percent(figures.shut_chance)} of the time. This card plays your own box for a sure, quick shut{proviso}."
        )
        _first_moves(sheet, rules)
    else:
        sheet.paragraph(
            f"Best play averages {points(figures.expected_score)} points{rules.measure.after_figure} a turn, and "
            f"random play {points(figures.random_score)}. The best chance to shut the box is "
            f"{percent(figures.shut_chance)}. This card plays one turn for {rules.measure.aim}{proviso}."
        )
        _first_moves(sheet, rules)
        _later_moves(sheet, rules, figures)
    if (advice := one_die(rules)).ever_a_choice:
        sheet.y += 2
        sheet.heading("One die or two, when you may choose")
        sheet.paragraph(_one_die_advice(advice))


def _later_moves(sheet: Sheet, rules: Rules, figures: TurnFigures) -> None:
    sheet.heading("After that")
    rule_of_thumb = "When in doubt, shut the highest tile that you can, then the next highest."
    slips = greedy_slips(rules, _SLIPS_SHOWN + len(EVERY_ROLL))
    slips = [slip for slip in slips if slip.board != rules.fresh_board and slip.cost >= _WORTH_A_LINE]
    if slips:
        greedy = points(figures.greedy_score)
        sheet.paragraph(
            f"{rule_of_thumb} That alone averages {greedy}. "
            "These exceptions matter most, counting how often they come up:"
        )
        shares = [4, 2, 2, 2, 1.4]
        sheet.row(["Open tiles", "Roll", "Shut", "Not", "Saves"], shares, _ROW_HEIGHT, size=10, heads=5)
        for slip in slips[:_SLIPS_SHOWN]:
            cells = [
                as_list(slip.board),
                _roll_name(slip.rolls),
                as_sum(slip.best),
                as_sum(slip.played),
                points(slip.cost),
            ]
            sheet.row(cells, shares, _ROW_HEIGHT, size=10, heads=0)
    else:
        sheet.paragraph(f"{rule_of_thumb} After the first move that is right, or very nearly.")


def _first_moves(sheet: Sheet, rules: Rules) -> None:
    def moves(*other_die: int) -> list[str]:
        best = [best_move(rules, rules.fresh_board, (*other_die, face)) for face in FACES]
        return [as_sum(move) or "no move" for move in best]

    shares, allowed = [0.7, *[1] * len(FACES)], dice_allowed(rules, rules.fresh_board)
    sheet.heading("Your first move")
    sheet.row(["Dice", *map(str, FACES)], shares, _ROW_HEIGHT, heads=len(shares))
    if 2 in allowed:
        for face in FACES:
            sheet.row([str(face), *moves(face)], shares, _ROW_HEIGHT + 1)
    if 1 in allowed:
        sheet.row(["one die", *moves()], shares, _ROW_HEIGHT + 1)
    sheet.y += 3


def _roll_name(rolls: list[Faces]) -> str:
    if len(rolls) > 1 and len({sum(faces) for faces in rolls}) == 1:
        return f"total {sum(rolls[0])}"
    return listed(rolls[0]) if len(rolls[0]) == 2 else f"one die, {rolls[0][0]}"


def _one_die_advice(advice: OneDie) -> str:
    cases = []
    if advice.always_up_to:
        cases.append(f"when the open tiles total {advice.always_up_to} or less")
    if advice.also:
        boards = "; ".join(listed(labels(board)) for board in advice.also[:_BOARDS_SHOWN])
        cases.append(f"when just these are open: {boards}")
    if not cases:
        return "Two dice are always at least as good as one."
    rarer = len(advice.also) - _BOARDS_SHOWN
    rest = (
        f"Otherwise roll two, which is right on all but {rarer} rarer boards." if rarer > 0 else "Otherwise roll two."
    )
    return f"Roll one die {', and '.join(cases)}. {rest}"
