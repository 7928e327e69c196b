"""The installed command in a pseudo-terminal, read through a terminal emulator.

Windows has no pseudo-terminals, so there a test is skipped as it opens a `Terminal`. Mark it `posix_only` if it needs
POSIX before then, or for another reason.
"""

import os
import select
import signal
import struct
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import pyte
import pytest

if sys.platform != "win32":
    import fcntl
    import pty
    import termios

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")

SHUTBOX = str(Path(sysconfig.get_path("scripts")) / "shutbox")
PATIENCE = 30


def _take_control():
    """Make the terminal the new process's own, so that it has job control, whatever signals the tests inherited."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, *command, size=(80, 24)):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals")
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._ours, self._theirs = pty.openpty()
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.modes_before = self.modes
        self.process = subprocess.Popen(
            command,
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            start_new_session=True,
            preexec_fn=_take_control,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.close()
        os.close(self._theirs)

    def close(self):
        """Close the window, as its user might."""
        if self._ours is not None:
            os.close(self._ours)
            self._ours = None

    @property
    def modes(self):
        return termios.tcgetattr(self._theirs)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def type(self, keys):
        os.write(self._ours, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds=0.05):
        """Whatever arrives within this time, before the emulator has seen it."""
        return os.read(self._ours, 1 << 16) if select.select([self._ours], [], [], seconds)[0] else b""

    def _take_in(self):
        data = self.read()
        self.output += data
        self._stream.feed(data)
        return data

    def wait_for(self, *phrases):
        deadline = time.monotonic() + PATIENCE
        while not any(phrase in self.text for phrase in phrases):
            assert time.monotonic() < deadline, f"never saw {phrases}:\n{self.text}"
            self._take_in()

    def wait_until_quiet(self):
        deadline, silences = time.monotonic() + PATIENCE, 0
        while silences < 5:
            assert time.monotonic() < deadline, f"never at rest:\n{self.text}"
            silences = 0 if self._take_in() else silences + 1

    def wait_for_exit(self):
        deadline = time.monotonic() + PATIENCE
        while self._take_in() or self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
        return self.process.returncode
