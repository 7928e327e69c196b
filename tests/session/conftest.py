from contextlib import closing

import pytest

from shutbox.session.library import Library


@pytest.fixture
def library(home):
    """A library in the test's own folder. Any warning fails the test."""
    with closing(Library(pytest.fail)) as opened:
        yield opened
