"""The one module that knows where things are kept."""

import os
import sys
from pathlib import Path

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError


def data_folder() -> Path:
    """`SHUTBOX_HOME`, or else the platform's folder for a user's data. It may not exist yet."""
    if home := os.environ.get("SHUTBOX_HOME"):
        try:
            return Path(home).expanduser().absolute()
        except RuntimeError:
            raise ShutboxError(f"SHUTBOX_HOME is {quoted(home)}, but there is no such home folder.") from None
    from platformdirs import user_data_path

    folder = user_data_path("shutbox", appauthor=False)
    if sys.platform == "darwin":
        # Before 4.6, platformdirs ignored XDG_DATA_HOME on macOS. What was saved then stays in use where it is.
        old_folder = Path.home() / "Library/Application Support/shutbox"
        for name in ("games.db", "rules"):
            for place in (folder, old_folder):
                if (place / name).exists():
                    return place
    return folder


def rules_folder() -> Path:
    """Where the household's saved rules are."""
    return data_folder() / "rules"


def database_path() -> Path:
    """The file of games and settings."""
    return data_folder() / "games.db"
