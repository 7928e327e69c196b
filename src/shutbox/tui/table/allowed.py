"""Which of the table's actions are allowed now, and the menu of them. Keys, clicks and the bar of keys all ask here."""

from collections.abc import Callable

from shutbox.engine.actions import Announcement, HandOver, Leave
from shutbox.play.advice import has_chances
from shutbox.play.controller import Due, Hint
from shutbox.play.seats import speaks_of_strategy
from shutbox.tui.table.state import TableState

_Conditions = dict[str, Callable[[TableState], bool]]


def _always(state: TableState) -> bool:
    return True


def who_may(state: TableState, go: Callable[[int], Announcement]) -> dict[int, str]:
    """By seat, the names of those who may leave, or hand over, before the next roll."""
    seated = enumerate(state.game.players)
    return {seat: name for seat, name in seated if not state.controller.why_not_announce(go(seat), once_moved=True)}


def _has_picked(state: TableState) -> bool:
    return bool(state.selection.tiles) or bool(state.practice.keys.strip())


def _has_begun(state: TableState) -> bool:
    return bool(state.typed or state.practice.typed_score or state.practice.keys or state.selection.is_picking)


def _has_hint(state: TableState) -> bool:
    is_in_turn = not state.shows_ended_turn and not state.game.in_roll_off
    return is_in_turn and state.controller.hint_on_offer is not Hint.NONE


def _may_switch_chances(state: TableState) -> bool:
    """Not with the coach, which shows them anyway."""
    return has_chances(state.controller, is_set=True) and not state.controller.record.coach


_BEFORE_A_ROLL: _Conditions = {
    "roll": lambda state: not state.controller.record.real_dice,
    "confirm_dice": lambda state: state.controller.record.real_dice,
    "take": lambda state: state.controller.may_take,
}
_BEFORE_A_MOVE: _Conditions = {
    **dict.fromkeys(("shut", "tile", "plus", "explain_picking"), _always),
    **dict.fromkeys(("shut_only_move", "walk", "choose"), lambda state: state.treatment.may_see_moves),
    **dict.fromkeys(("no_move", "count_dot"), lambda state: state.treatment.does_sums),
    "shut_picked": lambda state: _has_picked(state) and not state.is_suggested,
    "walk_open_list": lambda state: state.is_list_open,
}
_FOR_A_BOND = ("shut", "shut_picked", "tile", "plus", "explain_picking")
_AT_ANY_TIME: _Conditions = {
    "hurry": lambda state: state.due is Due.COMPUTER,
    "move_on": lambda state: state.due is Due.NOTHING and not (state.practice.score_question or _has_picked(state)),
    "clear": _has_begun,
    "undo": lambda state: state.undo_point is not None,
    "leave": lambda state: not state.is_trial and bool(who_may(state, Leave)),
    "hand_over": lambda state: not state.is_trial and bool(who_may(state, HandOver)),
    **dict.fromkeys(("home", "join"), lambda state: not state.is_trial),
    "back": lambda state: state.is_trial,
    "last_round": lambda state: state.controller.may_call_last_round,
    # Help.
    "hint": _has_hint,
    "why": lambda state: state.choices_to_compare is not None,
    "coach": lambda state: speaks_of_strategy(state.controller.record),
    "chances": _may_switch_chances,
    # Practice.
    "count_on": lambda state: bool(state.practice.counted),
    "check_score": lambda state: bool(state.practice.typed_score),
    "skip_score": lambda state: state.practice.score_question is not None,
}


def allows(state: TableState, action: str) -> bool:
    """Whether this action makes sense now. One that is in none of the tables, such as the menu, always does."""
    if state.controller.bond and action in _FOR_A_BOND:
        return _BEFORE_A_MOVE[action](state)
    if action in _BEFORE_A_ROLL:
        return state.due is Due.ROLL and _BEFORE_A_ROLL[action](state)
    if action in _BEFORE_A_MOVE:
        return state.due is Due.MOVE and _BEFORE_A_MOVE[action](state)
    return _AT_ANY_TIME.get(action, _always)(state)


def menu_choices(state: TableState) -> dict[str, str]:
    choices = {
        "back": "Back to the vote",
        "home": "Home screen (the game is saved)",
        "coach": "Turn the coach off" if state.controller.record.coach else "Turn the coach on",
        "chances": "Hide the chances to win" if state.are_chances_set else "Show the chances to win",
        "skin": "Change the skin",
        "hand_over": "Have a computer finish for somebody…",
        "leave": "Let somebody leave the game…",
        "join": "Add somebody to the next game…",
        "last_round": "Make this the last round",
    }
    return {action: words for action, words in choices.items() if allows(state, action)}
