import pytest
from rich.console import Console

from shutbox.text.tables import QuickTable, table


@pytest.mark.parametrize("width", [80, 14])
def test_a_quick_table_prints_what_rich_would(width):
    def printed(report):
        console = Console(width=width, color_system=None)
        with console.capture() as capture:
            console.print(report)
        return [line.rstrip() for line in capture.get().splitlines()]

    grid = table(("Name", "", "Games"), [("Zoë 李", "■·", 1200), ("[/ a long name", "", 3)], words=(0, 1))
    assert printed(QuickTable(grid)) == printed(grid)
