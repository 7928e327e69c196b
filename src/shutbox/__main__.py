"""Where the command starts, as `shutbox` or as `python -m shutbox`."""

import gc
import sys


def run() -> None:
    """Run the command line. It is imported here, so that Ctrl+C while it loads ends as it does at any later time."""
    try:
        gc.disable()  # Importing makes many objects and no garbage.
        from shutbox.cli import main
        from shutbox.cli.exits import last_resort

        gc.freeze()
        gc.enable()
        with last_resort():
            main()
    except KeyboardInterrupt:
        sys.exit("Aborted!")


if __name__ == "__main__":
    run()
