"""The command that explains the rules."""

import itertools
import textwrap
from collections.abc import Sequence

import click

from shutbox.cli.options import json_flag, rulebook, takes_rules
from shutbox.cli.output import print_json
from shutbox.engine.describe import describe
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import CLASSIC, PRESETS, Named, Preset
from shutbox.store.rules_file import LONGEST_RULES_NAME, rules_to_toml


@click.command()
@click.option("--list", "as_list", is_flag=True, help="List the presets.")
@click.option("--toml", "as_toml", is_flag=True, help="Print a house-rules file to edit.")
@json_flag
@takes_rules
def rules(chosen: Named | None, as_list: bool, as_toml: bool, as_json: bool) -> None:
    """Explain a set of rules in plain English."""
    name, rules = chosen or CLASSIC
    if as_toml and (as_list or as_json):
        raise ShutboxError(f"--toml does not go with {'--list' if as_list else '--json'}. Choose one of them.")
    if as_list:
        _list_presets(rulebook().presets, as_json)
    elif as_json:
        print_json(rules.options())
    elif as_toml:
        # A name that only lists options would turn false as soon as the file was edited.
        is_own_name = name.partition(" (")[0] not in PRESETS and len(name) <= LONGEST_RULES_NAME
        click.echo(rules_to_toml(rules, name if is_own_name else None).encode(), nl=False)
    else:
        click.echo(f"Shut the Box: {name}\n")
        for sentence in str(describe(rules)).splitlines():
            click.echo(textwrap.fill(sentence, 79, subsequent_indent="  "))


def _list_presets(presets: Sequence[Preset], as_json: bool) -> None:
    if as_json:
        print_json({"presets": [{"name": p.name, "group": p.group, "rules": p.rules.options()} for p in presets]})
        return
    for group, members in itertools.groupby(presets, key=lambda preset: preset.group):
        click.echo(group)
        for preset in members:
            click.echo(f"  {preset.name:<16} {preset.summary}")
