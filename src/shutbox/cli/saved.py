"""Commands that list, review, export and delete saved games, and report stats, standings and progress."""

import re
from datetime import datetime

import click

from shutbox.cli.files import Destination, takes_csv
from shutbox.cli.front_ends import Display, open_sitting, recalled_sitting, run_app, takes_display
from shutbox.cli.opening import open_database
from shutbox.cli.options import json_flag, plain_flag, yes_flag
from shutbox.cli.output import make_change, print_json, print_table, say, warn, write
from shutbox.cli.progress_bar import solving_bar
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name
from shutbox.night.past import NO_NIGHTS, nights_json, nights_sentences, nights_table, read_nights, titles_line
from shutbox.night.standings import NO_NIGHT, night_json, night_report, night_sentences, read_tonight, who_won_the_night
from shutbox.people.classes import class_called
from shutbox.progress.export import progress_csv, progress_json
from shutbox.progress.report import progress_report
from shutbox.progress.store import read_progress
from shutbox.progress.words import no_practice_for, progress_sentences
from shutbox.records.history import HEADINGS, history_json, history_row, history_sentences, plan_deletion
from shutbox.records.report import NO_STATS, people_json, stats_report, stats_sentences
from shutbox.records.stats import read_people
from shutbox.review.report import review_json, review_lines
from shutbox.storage.files import user_path
from shutbox.storage.nights import end_night
from shutbox.storage.record_file import read_record, record_to_text
from shutbox.text.tables import table


@click.command()
@click.option("--limit", type=click.IntRange(min=0), default=20, metavar="N", help="How many to list; 20 by default.")
@plain_flag
@json_flag
def history(limit: int, plain: bool, as_json: bool) -> None:
    """List saved games, newest first."""
    sitting = open_sitting()
    games = sitting.games.history(limit)
    if as_json:
        print_json({"games": [history_json(game) for game in games]})
    elif not games:
        say("No saved games to list.")
    elif plain:
        for game in games:
            say(history_sentences(game, sitting.rulebook.named(game.record.rules).title))
    else:
        rows = (history_row(game, sitting.rulebook.named(game.record.rules).title) for game in games)
        print_table(table(HEADINGS, rows, words=range(1, 5)))


@click.command()
@click.argument("name", required=False)
@plain_flag
@click.option("--chart", "row", type=click.IntRange(min=1), metavar="N", help="Chart row N of NAME's table.")
@json_flag
def stats(name: str | None, plain: bool, row: int | None, as_json: bool) -> None:
    """Show each person's rule sets and head-to-head wins."""
    if name is not None:
        check_name(name)
    sitting = open_sitting()
    with solving_bar(plain=plain):
        people = read_people(sitting.database, sitting.rulebook, name)
    if as_json:
        print_json(people_json(people))
    elif name and not people:
        say(f"No finished games for {quoted(name)}. `shutbox stats` shows everyone but computer players.")
    elif not people:
        say(NO_STATS)
    elif row and len(people) > 1:
        raise ShutboxError("--chart needs a name: `shutbox stats NAME --chart N`.")
    elif row and not people[0].stats:
        raise ShutboxError(f"{people[0].name} has no finished games to chart.")
    elif row and row > len(people[0].stats):
        raise ShutboxError(f"There is no row {row} to chart. The last is {len(people[0].stats)}.")
    elif plain:
        say(stats_sentences(people, row=row))
    else:
        print_table(stats_report(people, row=row or 1))


@click.command()
@click.option("--new", "begins_another", is_flag=True, help="End this night and begin another.")
@plain_flag
@json_flag
def standings(begins_another: bool, plain: bool, as_json: bool) -> None:
    """Show who is winning the night."""
    database = open_database()
    ended = read_tonight(database) if begins_another else None
    if ended and ended.games:
        database.write(end_night)
    night = read_tonight(database)
    if as_json:
        print_json(night_json(night))
    elif ended:
        if ended.games:
            say(f"{who_won_the_night(ended)}.")
        say("A new night begins with the next game.")
    elif not night.games:
        say(NO_NIGHT)
    elif plain:
        say(night_sentences(night))
    else:
        print_table(night_report(night))


@click.command()
@click.option("--limit", type=click.IntRange(min=0), default=20, metavar="N", help="How many to list; 20 by default.")
@plain_flag
@json_flag
def nights(limit: int, plain: bool, as_json: bool) -> None:
    """List nights and their champions, latest first."""
    if as_json:
        print_json(nights_json(read_nights(open_database(), limit)))
        return
    every_night = read_nights(open_database())  # The titles count them all.
    found = every_night[:limit]
    if not found:
        say(NO_NIGHTS)
    elif plain:
        say(nights_sentences(found))
    else:
        print_table(nights_table(found))
    if found and (titles := titles_line(every_night)):
        say(titles)


@click.command()
@click.argument("game_id", metavar="[ID]", type=int, required=False)
def export(game_id: int | None) -> None:
    """Print the record of the last game, or of game ID."""
    write(record_to_text(open_sitting().games.load(game_id).record) + "\n")


@click.command()
@click.argument("game", metavar="[ID|FILE]", required=False)
@click.option("--mistakes", "only_mistakes", is_flag=True, help="Show the mistakes alone.")
@json_flag
@takes_display
def review(game: str | None, only_mistakes: bool, as_json: bool, display: Display) -> None:
    """Grade each choice of the last game, game ID or a record file."""
    from shutbox.review.grading import explained_review, review_to_read  # NumPy is slow to load.

    sitting = recalled_sitting(display)
    if game is None or re.fullmatch("[0-9]{1,30}", game):
        saved = sitting.games.load(int(game) if game else None)
        record, steps = saved.record, list(saved.steps)
    else:
        record, steps = read_record(user_path(game))
    if as_json:
        with solving_bar(plain=display.plain):
            found = explained_review(record, steps)
        print_json(review_json(record, steps, found, only_mistakes=only_mistakes))
    elif display.is_plain:
        with solving_bar(plain=display.plain):
            found = review_to_read(record, steps)
        rules_name = sitting.rulebook.named(record.rules).title
        lines = review_lines(record, steps, found, rules_name, only_mistakes=only_mistakes)
        say("\n".join(lines))
    else:
        run_app(sitting, lambda routes: routes.ToReview(record, only_mistakes))


@click.command()
@click.argument("game_id", metavar="ID", type=int)
@yes_flag
def delete(game_id: int, yes: bool) -> None:
    """Delete a saved game for good."""
    make_change(plan_deletion(open_sitting(), game_id), is_agreed=yes)


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--class", "class_name", metavar="CLASS", help="Only this class, and who in it has not practised.")
@click.option("--since", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="From this day on, as YYYY-MM-DD.")
@plain_flag
@json_flag
@takes_csv
def progress(
    names: tuple[str, ...],
    class_name: str | None,
    since: datetime | None,
    plain: bool,
    as_json: bool,
    csv: Destination | None,
) -> None:
    """Show how children are doing in practice: all, or each NAME in detail."""
    for name in names:
        check_name(name)
    database = open_database()
    found = read_progress(database, names, since.date() if since else None, class_called(database, class_name))
    in_detail = bool(names) or len(found.children) == 1
    if as_json or csv:
        for name in found.unknown_names:
            warn(no_practice_for(name, found.since))
    if as_json:
        print_json(progress_json(found))
    elif csv:
        csv.send(progress_csv(found))
    elif plain:
        say(progress_sentences(found, in_detail=in_detail))
    else:
        print_table(progress_report(found, in_detail=in_detail))
