import subprocess
import sys

import pytest

INTERRUPTED_START = """
import runpy, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name == sys.argv[1]:
            raise KeyboardInterrupt

sys.meta_path.insert(0, Interrupter())
runpy.run_module("shutbox", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["click", "shutbox.engine", "shutbox.cli.commands"])
def test_ctrl_c_while_the_program_loads_gives_one_line(module):
    result = subprocess.run([sys.executable, "-c", INTERRUPTED_START, module], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr.splitlines()) == (1, [b"Aborted!"])
