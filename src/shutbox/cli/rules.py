"""The command that explains the rules."""

import itertools
import textwrap

import click

from shutbox.cli.options import json_flag, takes_rules
from shutbox.cli.output import print_json
from shutbox.engine.describe import describe
from shutbox.engine.presets import PRESETS, name_of
from shutbox.engine.rules import Rules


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
