"""Write a file so that neither a kill nor a power cut leaves half of it, and never over the program's own data."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from shutbox.engine.errors import ShutboxError
from shutbox.storage.errors import StoreError
from shutbox.storage.files import SETTINGS_FILE, data_folder
from shutbox.text.question import Question

DRAFT_PREFIX = ".shutbox-draft-"
_OWN_FILE = re.compile(r"games(\.[\w-]+)?\.db(-\w+)?|before-restore-\d+\.zip|keys\.toml|rules", re.IGNORECASE)
_BAD_PATH = (errno.ENOENT, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG, errno.ELOOP, errno.EINVAL, errno.EACCES)


def save_file(path: Path, data: bytes) -> None:
    """Write a file that the user has asked for, or raise `ShutboxError` with the cause."""
    before_writing(path)
    with explaining_failed_write(path):
        write_whole(path, data)


def before_writing(path: Path) -> Question | None:
    """What to ask first, if there is a file to replace. Raises `ShutboxError` for what must never be replaced."""
    with explaining_failed_write(path):
        real, exists = Path(os.path.realpath(path)), path.exists()
        if exists and not path.is_file():
            raise ShutboxError(f"Cannot write {path}: it is a folder or a device. Give a file's name.")
        for folder in real.parents[:2]:
            name = real.relative_to(folder).as_posix()
            is_own = _OWN_FILE.fullmatch(name) or (exists and SETTINGS_FILE.fullmatch(name))
            if is_own and folder.exists() and data_folder().exists() and folder.samefile(data_folder()):
                raise ShutboxError(f"{path} is where shutbox keeps its own data. Choose another name.")
        return Question(f"{path} already exists. Replace it?", "Replace") if exists else None


@contextmanager
def explaining_failed_write(path: Path) -> Iterator[None]:
    """A name that will not do is bad input, and anything else is a failure of the disk."""
    try:
        yield
    except OSError as error:
        message = f"Cannot write {path}: {error.strerror}."
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 (the twin on Path can raise)
            message += " If it is open in another program, close it and try again."
        raise (ShutboxError if error.errno in _BAD_PATH else StoreError)(message) from None


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step. If this fails, the old file is still whole."""
    path = Path(os.path.realpath(path))  # A link stays a link, and the file behind it changes.
    with draft_folder(path.parent) as drafts:
        (drafts / "file").write_bytes(data)
        put_in_place(drafts / "file", path)


def put_in_place(draft: Path, path: Path) -> None:
    """Give a finished draft its name, and the permissions of any file that it replaces."""
    sync(draft)
    with suppress(OSError):  # There is no such file, or the disk has no permissions.
        shutil.copymode(path, draft)
    draft.replace(path)
    sync(path.parent)


def sync(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on the disk."""
    if path.is_dir():
        with suppress(OSError):  # Windows and some network drives cannot sync a folder.
            _sync(path, os.O_RDONLY)
    else:
        _sync(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


@contextmanager
def draft_folder(beside: Path) -> Iterator[Path]:
    """A private folder inside this one, for as long as it is needed. If the program is killed, the next clears it."""
    clear_drafts(beside)
    drafts = beside.absolute() / f"{DRAFT_PREFIX}{os.urandom(6).hex()}"
    drafts.mkdir(0o777 if sys.platform == "win32" else 0o700)  # On Windows, a file would stay private once moved out.
    try:
        with (drafts / "in-use").open("w") as mark:
            lock(mark.fileno(), "shared")
            yield drafts
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def clear_drafts(folder: Path) -> None:
    """Delete the drafts that killed programs have left in a folder."""
    for drafts in folder.glob(f"{DRAFT_PREFIX}*"):
        with suppress(OSError):
            with (drafts / "in-use").open("a") as mark:
                is_left_over = lock(mark.fileno(), "alone")
            if is_left_over:
                (drafts / "in-use").unlink()  # Windows refuses while its owner has it open.
                shutil.rmtree(drafts)


def lock(handle: int, kind: Literal["shared", "alone", "none"]) -> bool:
    """Take a lock that a kill lets go of. False if another holds it, so that it cannot be had alone."""
    if sys.platform != "win32":
        import fcntl

        kinds = {"shared": fcntl.LOCK_SH, "alone": fcntl.LOCK_EX | fcntl.LOCK_NB, "none": fcntl.LOCK_UN}
        try:
            fcntl.flock(handle, kinds[kind])
        except OSError as error:  # Any other error means that the disk has no locks.
            return not isinstance(error, BlockingIOError)
    return True
