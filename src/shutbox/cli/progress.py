"""The command that shows how children are doing in practice."""

import click

from shutbox.cli.files import Destination, takes_csv
from shutbox.cli.front_ends import open_database
from shutbox.cli.options import json_flag, plain_flag
from shutbox.cli.output import print_json, say, show, warn
from shutbox.engine.names import check_name
from shutbox.progress.store import read_progress


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@plain_flag
@json_flag
@takes_csv
def progress(names: tuple[str, ...], plain: bool, as_json: bool, csv: Destination | None) -> None:
    """Show how children are doing in practice: all, or each NAME in detail."""
    from shutbox.progress.report import (
        no_practice_for,
        progress_csv,
        progress_json,
        progress_report,
        progress_sentences,
    )

    for name in names:
        check_name(name)
    found = read_progress(open_database(), names)
    in_detail = bool(names) or len(found.children) == 1
    if as_json or csv:
        for name in found.unknown_names:
            warn(no_practice_for(name))
    if as_json:
        print_json(progress_json(found))
    elif csv:
        csv.send(progress_csv(found))
    elif plain:
        say(progress_sentences(found, in_detail=in_detail))
    else:
        show(progress_report(found, in_detail=in_detail))
