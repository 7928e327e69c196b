"""Rules as the text that the database files them under. The daily's dice also follow from this text."""

import json
from functools import cache

from shutbox.engine.rules import Rules


@cache
def rules_key(rules: Rules) -> str:
    """One text for each rule set, whatever it is named."""
    return json.dumps(rules.changed_options(), sort_keys=True)


@cache
def rules_from_key(key: str) -> Rules:
    """The inverse of `rules_key`."""
    return Rules().with_options(json.loads(key))
