"""Commands that list, add, rename and remove people."""

from pathlib import Path

import click

from shutbox.cli.files import FilePath
from shutbox.cli.opening import open_database
from shutbox.cli.options import json_flag, plain_flag, yes_flag
from shutbox.cli.output import can_ask, make_change, print_json, print_table, say
from shutbox.engine.errors import ShutboxError
from shutbox.people.changes import plan_rename
from shutbox.people.removal import plan_removal
from shutbox.people.roster import AID_WORDS, HEADINGS, NOBODY, add_people, read_names, roster, roster_sentences
from shutbox.text.tables import table


@click.group(invoke_without_command=True)
@plain_flag
@json_flag
def people(plain: bool, as_json: bool) -> None:
    """List everyone known; or add, rename or remove somebody."""
    if click.get_current_context().invoked_subcommand:
        return
    rows = roster(open_database())
    if as_json:
        print_json({"people": [row._asdict() for row in rows]})
    elif not rows:
        say(NOBODY)
    elif plain:
        say(roster_sentences(rows))
    else:
        print_table(table(HEADINGS, [(row.name, row.games, AID_WORDS[row.help]) for row in rows], words=(0, 2)))


@people.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--from", "path", type=FilePath(), metavar="FILE", help="Read names from a file, one on each line.")
@click.option("--practice", is_flag=True, help="They practise sums whenever they are chosen in the game.")
def add(names: tuple[str, ...], path: Path | None, practice: bool) -> None:
    """Add people, such as a whole class."""
    if not (names or path):
        raise ShutboxError("Give some names, or a file of them: shutbox people add Ann Bob, or --from FILE.")
    say(add_people(open_database(), [*names, *(read_names(path) if path else ())], practice=practice))


@people.command()
@click.argument("old")
@click.argument("new")
@click.option("--merge", is_flag=True, help="If NEW is known already, make the two one person.")
@yes_flag
def rename(old: str, new: str, merge: bool, yes: bool) -> None:
    """Change a name. All their games and records follow."""
    # In a script, --merge is the answer.
    make_change(plan_rename(open_database(), old, new, merge=merge), is_agreed=yes or not can_ask())


@people.command()
@click.argument("name")
@yes_flag
def remove(name: str, yes: bool) -> None:
    """Delete a person and their own games, for good."""
    make_change(plan_removal(open_database(), name), is_agreed=yes)
