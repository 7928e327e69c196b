from concurrent.futures import ThreadPoolExecutor

import pytest

from shutbox import Rules, Solver
from shutbox.solver.checkpoints import checkpoint, on_checkpoint


@pytest.fixture
def passed():
    """A list that grows at each checkpoint of this thread."""
    calls = []
    on_checkpoint(lambda: calls.append(None))
    yield calls
    on_checkpoint(None)


def test_each_stage_of_a_solve_passes_checkpoints(passed):
    solver = Solver(Rules(tiles=7, max_tiles=3))  # Rules that no other test leaves solved.
    after_graph = len(passed)
    solver.expected_score()
    after_score = len(passed)
    solver.win_shares(3)
    assert 0 < after_graph < after_score < len(passed)


def test_a_hook_belongs_to_its_thread_until_it_is_removed(passed):
    with ThreadPoolExecutor(1) as other_thread:
        other_thread.submit(checkpoint).result()
    assert not passed
    checkpoint()
    on_checkpoint(None)
    checkpoint()
    assert len(passed) == 1
