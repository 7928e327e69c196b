"""Build a wheel, install it outside the checkout, and show the table from there, style sheet and all."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

SHOW_THE_TABLE = """
import asyncio, pathlib, shutbox
from shutbox.session.library import Library
from shutbox.session.sitting import Sitting
from shutbox.tui.kit.routes import ToSetup
from shutbox.tui.app import ShutboxApp

package = pathlib.Path(shutbox.__file__).parent
assert package.parent == pathlib.Path.cwd(), package
assert (package / "py.typed").exists()

async def show():
    async with ShutboxApp(Sitting(Library(print)), ToSetup()).run_test() as pilot:
        await pilot.pause()
        assert pilot.app.screen.query_one("KeyBar").region.y == 23

asyncio.run(show())
"""

with tempfile.TemporaryDirectory() as name:
    folder = Path(name).resolve()
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, Path(__file__).resolve().parents[1]], check=True)
    subprocess.run([*pip, "install", "--no-deps", "--target", folder / "site", *folder.glob("*.whl")], check=True)
    os.environ["SHUTBOX_HOME"] = str(folder / "home")
    subprocess.run([sys.executable, "-c", SHOW_THE_TABLE], cwd=folder / "site", check=True)
    print("The wheel runs outside the checkout.")
