"""The table's menu: what is wanted too seldom to have a place in the bar of keys."""

from shutbox.tui.table.allowed import allows
from shutbox.tui.table.state import TableState


def menu_choices(state: TableState) -> dict[str, str]:
    """The actions that work now, each with its words."""
    choices = {
        "home": "Home screen (the game is saved)",
        "coach": "Turn the coach off" if state.controller.record.coach else "Turn the coach on",
        "chances": "Hide the chances to win" if state.chances.is_set else "Show the chances to win",
        "skin": "Change the skin",
        "last_round": "Make this the last round",
        "leave": f"{state.game.player} leaves the game",
    }
    return {action: words for action, words in choices.items() if allows(state, action)}
