from contextlib import closing

import pytest

from shutbox.store.database import Database


@pytest.fixture
def database(home):
    """A database in the test's own folder. Any warning fails the test."""
    with closing(Database(pytest.fail)) as opened:
        yield opened
