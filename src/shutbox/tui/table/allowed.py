"""Which of the table's actions are allowed now, and the menu of them. Keys, clicks and the bar of keys all ask here."""

from shutbox.play.chances import has_chances
from shutbox.play.controller import Due, Hint
from shutbox.play.seats import speaks_of_strategy
from shutbox.tui.table.state import TableState


def allows(state: TableState, action: str) -> bool:
    """Whether this action makes sense now."""
    controller, due, practice = state.controller, state.due, state.practice
    match action:
        case "roll":
            return due is Due.ROLL and not controller.record.real_dice
        case "confirm_dice":
            return due is Due.ROLL and controller.record.real_dice
        case "take":
            return due is Due.ROLL and controller.may_take
        case "shut" | "tile" | "plus" | "explain_picking":
            return due is Due.MOVE
        case "shut_picked":
            return due is Due.MOVE and bool(state.selection.tiles) and not state.is_suggested
        case "shut_only_move" | "walk" | "choose":
            return due is Due.MOVE and state.treatment.may_see_moves
        case "walk_open_list":
            return due is Due.MOVE and state.is_list_open
        case "no_move" | "count_dot":
            return due is Due.MOVE and state.treatment.does_sums
        case "count_on":
            return practice.is_counting
        case "check_score":
            return bool(practice.typed_score)
        case "skip_score":
            return practice.score_question is not None
        case "hint":
            has_hint = controller.hint_on_offer is not Hint.NONE
            return has_hint and not state.shows_ended_turn and not state.game.in_roll_off
        case "why":
            return state.choices_to_compare is not None
        case "coach":
            return speaks_of_strategy(controller.record)
        case "chances":  # The coach shows them anyway.
            return has_chances(controller, is_set=True) and not controller.record.coach
        case "clear":
            return bool(state.typed or practice.typed_score or state.selection.is_picking)
        case "hurry":
            return due is Due.COMPUTER
        case "move_on":
            return due is Due.NOTHING and practice.score_question is None
        case "leave":
            return due is Due.ROLL and controller.may_leave
        case "last_round":
            return controller.may_call_last_round
        case "undo":
            return state.undo_point is not None
    return True


def menu_choices(state: TableState) -> dict[str, str]:
    """The menu's actions that are allowed now, each with its label."""
    choices = {
        "home": "Home screen (the game is saved)",
        "coach": "Turn the coach off" if state.controller.record.coach else "Turn the coach on",
        "chances": "Hide the chances to win" if state.chances.is_set else "Show the chances to win",
        "skin": "Change the skin",
        "last_round": "Make this the last round",
        "leave": f"{state.game.player} leaves the game",
    }
    return {action: words for action, words in choices.items() if allows(state, action)}
