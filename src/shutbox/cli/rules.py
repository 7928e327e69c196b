"""The command that explains the rules."""

import itertools
import textwrap
from collections.abc import Sequence

import click

from shutbox.cli.files import Destination, takes_toml
from shutbox.cli.options import json_flag, plain_flag, takes_rules
from shutbox.cli.output import print_json, say, warn
from shutbox.engine.describe import describe, describe_in
from shutbox.engine.errors import ShutboxError
from shutbox.engine.notation import SPOKEN
from shutbox.engine.presets import CLASSIC, PRESETS, Named, Preset
from shutbox.storage.rulebook import Rulebook
from shutbox.storage.rules_file import LONGEST_RULES_NAME, rules_to_toml


@click.command()
@click.option("--list", "as_list", is_flag=True, help="List the presets.")
@takes_toml
@plain_flag
@json_flag
@takes_rules
def rules(chosen: Named | None, as_list: bool, toml: Destination | None, plain: bool, as_json: bool) -> None:
    """Explain a set of rules in plain English."""
    chosen = chosen or CLASSIC
    name, rules = chosen.name, chosen.rules
    if toml and as_list:
        raise ShutboxError("--toml does not go with --list. Choose one of them.")
    if as_list:
        _list_presets(Rulebook(warn).presets, as_json=as_json, plain=plain)
    elif as_json:
        print_json(rules.options())
    elif toml:
        # A name that only lists options would turn false as soon as the file was edited.
        is_preset = chosen.base in PRESETS and not Rulebook(warn).has_own(chosen.base)
        is_own_name = not is_preset and not chosen.changes and len(name) <= LONGEST_RULES_NAME
        toml.send(rules_to_toml(rules, name if is_own_name else None))
    elif plain:
        say(f"Shut the Box: {chosen.title}.\n{describe_in(SPOKEN, rules)}")
    else:
        say(f"Shut the Box: {chosen.title}\n")
        for sentence in str(describe(rules)).splitlines():
            say(textwrap.fill(sentence, 79, subsequent_indent="  "))


def _list_presets(presets: Sequence[Preset], *, as_json: bool, plain: bool) -> None:
    if as_json:
        print_json({"presets": [{"name": p.name, "group": p.group, "rules": p.rules.options()} for p in presets]})
        return
    for group, members in itertools.groupby(presets, key=lambda preset: preset.group):
        if plain:
            say(f"{group}:")
            say("\n".join(f"{preset.label}: {preset.summary}" for preset in members))
        else:
            say(group)
            say("\n".join(f"  {preset.label:<29} {preset.summary}" for preset in members))
    if not plain:
        say('\nName one either way: --rules "Two rows" or --rules two-rows.')
