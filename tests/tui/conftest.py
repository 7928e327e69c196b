import gc

import pytest


@pytest.fixture(autouse=True, scope="package")
def rare_garbage_collection():
    """An app makes many objects, and at Python's usual pace every one of pytest's own is searched again and again."""
    thresholds = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*thresholds)
    gc.unfreeze()
