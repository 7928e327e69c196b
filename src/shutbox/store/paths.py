"""The one module that knows where things are kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    if home := os.environ.get("SHUTBOX_HOME"):
        return Path(home).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("shutbox", appauthor=False)


def rules_folder() -> Path:
    return data_folder() / "rules"


def database_path() -> Path:
    return data_folder() / "games.db"
