"""Commands that list, add, rename and remove people."""

from pathlib import Path

import click

from shutbox.cli.class_list import agree_on, show
from shutbox.cli.files import FilePath
from shutbox.cli.opening import open_database
from shutbox.cli.options import Word, json_flag, plain_flag, yes_flag
from shutbox.cli.output import can_ask, make_change, print_json, print_table, say
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import SKILLS
from shutbox.people.changes import plan_rename
from shutbox.people.classes import set_class_skill
from shutbox.people.enrolment import Enrolment, add_people
from shutbox.people.removal import plan_removal
from shutbox.people.roster import HEADINGS, NOBODY, roster, roster_sentences
from shutbox.text.tables import table


@click.group(invoke_without_command=True)
@click.option("--class", "class_name", metavar="CLASS", help="List only this class.")
@plain_flag
@json_flag
def people(class_name: str | None, plain: bool, as_json: bool) -> None:
    """List everyone known; or add, rename or remove somebody."""
    if command := click.get_current_context().invoked_subcommand:
        if class_name is not None:
            raise ShutboxError(f"--class goes after the command, as in: shutbox people {command} --class CLASS")
        return
    rows = roster(open_database(), class_name)
    if as_json:
        print_json({"people": [row.json for row in rows]})
    elif not rows:
        say(NOBODY if class_name is None else f"{quoted(class_name)} has no pupils.")
    elif plain:
        say(roster_sentences(rows))
    else:
        print_table(table(HEADINGS, [row.cells for row in rows], words=(0, 2, 3)))


def _check_encoding(_context: click.Context, _parameter: click.Parameter, encoding: str | None) -> str | None:
    try:
        "Mia".encode("utf-8" if encoding is None else encoding)
    except (LookupError, ValueError):
        raise ShutboxError(f"--encoding: {quoted(encoding)} is unknown. Try cp1252, cp1250 or utf-8.") from None
    return encoding


@people.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--from", "path", type=FilePath(), metavar="FILE", help="Read a register, or a name on each line.")
@click.option("--class", "class_name", metavar="CLASS", help="Put them in this class, which is made if it is new.")
@click.option("--skill", type=Word(list(SKILLS)), help="What they practise. With no names, it is for the whole class.")
@click.option("--practice", is_flag=True, help="They practise sums whenever they are chosen in the game.")
@click.option(
    "--encoding", metavar="NAME", callback=_check_encoding, help="For a file that is not Unicode: cp1252, say."
)
@click.option("--yes", is_flag=True, help="Take the file's likeliest reading, without asking.")
def add(
    names: tuple[str, ...],
    path: Path | None,
    class_name: str | None,
    skill: str | None,
    practice: bool,
    encoding: str | None,
    yes: bool,
) -> None:
    """Add people, such as a whole class. A NAME that is known is that person."""
    database = open_database()
    if not (names or path):
        if not (class_name and skill):
            raise ShutboxError("Give some names, or a file of them: shutbox people add Ann Bob, or --from FILE.")
        say(set_class_skill(database, class_name, skill))
        return
    enrolment = Enrolment.of_file(database, path, class_name, encoding) if path else None
    if enrolment and not yes:
        _check_with_teacher(enrolment)
    say(add_people(database, names, enrolment, class_name=class_name, skill=skill, practice=practice))


def _check_with_teacher(enrolment: Enrolment) -> None:
    """At a terminal the names are always shown first. In a pipe, only a clear list goes ahead."""
    if can_ask():
        agree_on(enrolment)
    elif enrolment.doubts:
        show(enrolment)
        for encoding, sample in enrolment.encodings.items():
            say(f"--encoding {encoding} is {sample}")
        offer = "Add --yes to take this reading" + (", or name the --encoding." if enrolment.encodings else ".")
        raise ShutboxError(f"Nobody was added. {' '.join(enrolment.doubts)}\n{offer} At a terminal, you can change it.")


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
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--class", "class_name", metavar="CLASS", help="Delete this class with all its pupils.")
@yes_flag
def remove(names: tuple[str, ...], class_name: str | None, yes: bool) -> None:
    """Delete people and their own games, for good."""
    if bool(names) == (class_name is not None):
        raise ShutboxError("Give either names or a class: shutbox people remove Ann Bob, or --class CLASS.")
    make_change(plan_removal(open_database(), *names, class_name=class_name), is_agreed=yes)
