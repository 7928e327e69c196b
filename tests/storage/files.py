"""The database as another program would touch it."""

import io
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHUTBOX = (sys.executable, "-m", "shutbox")
PAGE = 4096


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement, values).fetchall()


def copy_fixture(version, folder):
    folder.mkdir(exist_ok=True)
    return shutil.copyfile(FIXTURES / f"version-{version}.db", folder / "games.db")


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return "\n".join(db.iterdump())


def contents(folder):
    """Every file in a folder, by its path from there."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def files_with(name, folder):
    """The files that have this name in them, in any letter case, even packed."""

    def unpacked(data):
        if not data.startswith(b"PK"):
            return data
        with ZipFile(io.BytesIO(data)) as archive:
            return b"".join(map(archive.read, archive.namelist()))

    return sorted(file for file, data in contents(folder).items() if name.lower().encode() in unpacked(data).lower())


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))
