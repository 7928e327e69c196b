"""Telling a network drive from a local one."""

import os
import re
import sys
from pathlib import Path

MOUNT_TABLE = Path("/proc/self/mounts")
_NETWORK_FILE_SYSTEMS = re.compile(r"nfs\d?|cifs|smb.*|afs|ceph|lustre|9p|vboxsf|(fuse\.)?(sshfs|glusterfs|gvfsd-fuse)")
_WINDOWS_DRIVE_REMOTE = 4


def is_on_network(folder: Path) -> bool:
    """Whether Windows or Linux says that this folder is on another machine. Elsewhere the answer is no."""
    folder = folder.resolve()
    if sys.platform == "win32":
        from ctypes import windll

        return bool(windll.kernel32.GetDriveTypeW(folder.anchor) == _WINDOWS_DRIVE_REMOTE)
    file_systems = _mounted_file_systems()
    for place in (folder, *folder.parents):
        if place in file_systems:
            return bool(_NETWORK_FILE_SYSTEMS.fullmatch(file_systems[place]))
    return False


def _mounted_file_systems() -> dict[Path, str]:
    try:
        lines = os.fsdecode(MOUNT_TABLE.read_bytes()).strip().split("\n")
    except OSError:
        return {}
    mounts = (line.split(" ") for line in lines if line)
    return {Path(place.replace(r"\040", " ")): kind for _device, place, kind, *_ in mounts}
