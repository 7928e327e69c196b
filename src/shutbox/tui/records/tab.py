"""The base class of the records screen's tabs."""

from textual.widgets import TabPane


class RecordsTab(TabPane):
    def enter(self) -> None:
        """Take the focus, now that this tab is on show."""
        raise NotImplementedError
