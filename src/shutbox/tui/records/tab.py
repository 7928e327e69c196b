"""What the records screen needs of each of its tabs."""

from textual.widgets import TabPane


class RecordsTab(TabPane):
    """One kind of record."""

    def enter(self) -> None:
        """Take the focus, now that this tab is on show."""
        raise NotImplementedError
