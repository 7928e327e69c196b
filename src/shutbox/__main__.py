"""Makes `python -m shutbox` run the command."""

from shutbox.cli import main

main()
