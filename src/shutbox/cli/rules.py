"""Commands that explain the rules."""

import itertools
import textwrap

import click

from shutbox.cli.options import board_from, json_flag, open_flag, takes_rules
from shutbox.cli.output import print_json
from shutbox.engine.describe import describe
from shutbox.engine.dice import forfeit, read_faces, why_not_dice
from shutbox.engine.errors import ShutboxError
from shutbox.engine.moves import legal_moves
from shutbox.engine.presets import PRESETS, name_of
from shutbox.engine.results import Turn
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import as_sum, labels


@click.command()
@click.option("--list", "as_list", is_flag=True, help="List the presets.")
@json_flag
@takes_rules
def rules(rules: Rules | None, as_list: bool, as_json: bool) -> None:
    """Explain a set of rules in plain English."""
    rules = rules or Rules()
    if as_list:
        _list_presets(as_json)
    elif as_json:
        print_json(rules.options())
    else:
        click.echo(f"Shut the Box: {name_of(rules)}\n")
        for sentence in str(describe(rules)).splitlines():
            click.echo(textwrap.fill(sentence, 79, subsequent_indent="  "))


def _list_presets(as_json: bool) -> None:
    presets = list(PRESETS.values())
    if as_json:
        print_json({"presets": [{"name": p.name, "group": p.group, "rules": p.rules.options()} for p in presets]})
        return
    for group, members in itertools.groupby(presets, key=lambda preset: preset.group):
        click.echo(group)
        for preset in members:
            click.echo(f"  {preset.name:<16} {preset.summary}")


@click.command()
@click.argument("dice", nargs=-1, required=True, metavar="DIE [DIE]")
@open_flag
@json_flag
@takes_rules
def moves(dice: tuple[str, ...], open_tiles: str | None, as_json: bool, rules: Rules | None) -> None:
    """List the legal moves for a roll."""
    rules = rules or Rules()
    faces, board = read_faces(list(dice)), board_from(open_tiles, rules)
    if refusal := why_not_dice(rules, board, len(faces)):
        raise ShutboxError(refusal)
    legal = legal_moves(rules, board, faces)
    if as_json:
        print_json({"moves": [{"tiles": labels(move)} for move in legal]})
    else:
        click.echo(
            "\n".join(map(as_sum, legal)) or str(Turn(0, 1, board, faces, 0, forfeit(rules, faces) or "no-move"))
        )
