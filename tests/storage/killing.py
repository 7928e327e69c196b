"""Run a command over and over, each time in a fresh copy of a folder, and kill it a little later each time.

    python -m tests.storage.killing FOLDER WORD...

The copies are FOLDER-1, FOLDER-2 and so on, and in the last the command ran to its end. Each has the data folder
`home`, and is the working folder. A kill comes before every change to a file, and before a sample of SQL statements.
"""

import os
import shutil
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

import shutbox.cli.backup
import shutbox.cli.people
import shutbox.cli.saved  # noqa: F401 (once here, and not in each child)
from shutbox.cli import main
from shutbox.storage.connection import Connection

CHANGES = {"os.rename", "os.remove", "os.mkdir"}
ENDS_A_STEP = ("COMMIT", "VACUUM", "PRAGMA wal_checkpoint")
EVERY_STATEMENT_UP_TO = 12
"""After this many changes to rows, a kill comes only when their number has doubled."""


def run_until(moment, words):
    moments, changes = count(1), count(1)

    def tick():
        if next(moments) == moment:
            os.kill(os.getpid(), signal.SIGKILL)

    def on_event(event, arguments):
        is_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (event in CHANGES or is_write) and "in-use" not in str(arguments[0]):
            tick()

    def on_statement(statement):
        if statement.startswith(ENDS_A_STEP):
            tick()
        elif statement.lstrip().startswith(("INSERT", "UPDATE", "DELETE", "REPLACE", "DROP", "ALTER")):
            number = next(changes)
            if number <= EVERY_STATEMENT_UP_TO or number.bit_count() == 1:
                tick()

    def connect(self, address, **options):
        sqlite3.Connection.__init__(self, address, **options)
        if address != ":memory:":
            self.set_trace_callback(on_statement)

    Connection.__init__ = connect
    sys.addaudithook(on_event)
    main(words, standalone_mode=False)


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    for moment in count(1):
        folder = shutil.copytree(sys.argv[1], Path(f"{sys.argv[1]}-{moment}"))
        if os.fork() == 0:
            os.chdir(folder)
            os.environ.update(SHUTBOX_HOME=str(folder / "home"), TMPDIR=str(folder / "temporary"))
            run_until(moment, sys.argv[2:])
            os._exit(0)
        status = os.wait()[1]
        if not os.WIFSIGNALED(status):
            sys.exit(os.WEXITSTATUS(status))
