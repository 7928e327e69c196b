"""The database as another program would touch it."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHUTBOX = (sys.executable, "-m", "shutbox")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def copy_version_1(folder):
    folder.mkdir(exist_ok=True)
    return shutil.copyfile(FIXTURES / "version-1.db", folder / "games.db")
