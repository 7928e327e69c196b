"""The table's keys."""

from textual.binding import Binding

from shutbox.tui.kit.keys import HELP, QUIT, declared, with_priority
from shutbox.tui.tabletop.tile_keys import TILE_KEYS

# A key may appear more than once: Textual runs the first of its actions that `allows` lets through.
TABLE_KEYS = with_priority(
    Binding("space,enter", "roll", show=False, tooltip="Roll; one die if that is allowed and 6 or less is open."),
    Binding("enter,space", "confirm_dice", show=False, tooltip="With real dice, play the faces that you have typed."),
    Binding("space,enter", "move_on", show=False, tooltip="After a turn, go on."),
    Binding("space,enter", "hurry", show=False, tooltip="Hurry a computer player."),
    Binding("enter", "shut", show=False, tooltip="Shut the raised tiles. Space does too, if there is one move."),
    Binding("space", "shut_only_move", show=False),
    Binding("0", "explain_picking", "Pick", key_display="1-9"),
    Binding("1", "key('1')", show=False, tooltip="Any digit or letter picks its tile. Before a roll, 1 or 2 dice."),
    *(Binding(key, f"key({key!r})", show=False) for key in f"0{TILE_KEYS}" if key != "1"),
    Binding("right,down", "walk(1)", "Moves", key_display="←→", tooltip="Choose among the moves."),
    Binding("left,up", "walk(-1)", show=False),
    Binding("pagedown", "walk(8)", show=False, tooltip="Go eight moves on in a long list."),
    Binding("pageup", "walk(-8)", show=False),
    Binding("backspace,delete,escape", "clear", "Clear", tooltip="Put the picked tiles back."),
    Binding("t", "take", show=False, tooltip="Take the passed dice."),
    Binding("n", "no_move", show=False, tooltip="In practice, say that there is no move."),
    Binding("right", "count_dot", show=False, tooltip="In practice, count a dot. Space then counts on."),
    Binding("space", "count_on", show=False),
    Binding("enter", "check_score", show=False, tooltip="In practice, check the score that you have typed."),
    Binding("space,enter", "skip_score", show=False, tooltip="In practice, skip adding up your score."),
    Binding("u", "undo", "Undo", tooltip="Undo your move. The same dice come again."),
    Binding("h", "hint", "Hint", tooltip="Get a hint."),
    Binding("w", "why", "Why", tooltip="After a hint or with the coach: the best move beside the raised one."),
    Binding("c", "coach", show=False, tooltip="Turn the coach on or off. Its ★ marks the best move."),
    Binding("s", "skin", show=False, tooltip="Change the skin."),
    Binding("m", "menu", "Menu", tooltip="Show the chances to win, leave, call the last round, or go home."),
    HELP,
    QUIT,
)


KEYS_IN_PRACTICE = [binding for binding in declared(TABLE_KEYS) if binding.action not in ("why", "coach")]
"""Those that the help lists for a practising child, who is told nothing of best play."""
