"""How a rule option is declared. It is declared once; its flag, file key, control and sentence all follow from that."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, TypeVar

from shutbox.engine.values import ValueKind

T = TypeVar("T")


class Topic(Enum):
    """The player's question that an option answers. Its value is the heading under which the option is listed."""

    BOX = "The box"
    DICE = "The dice"
    TURNS = "Whose go it is"
    WINNING = "Who wins"

    @property
    def is_about_match(self) -> bool:
        """Whether it is about how boxes and players are linked. A solver refuses those that it does not declare."""
        return self in (Topic.TURNS, Topic.WINNING)


@dataclass(frozen=True)
class RuleOption:
    topic: Topic
    label: str
    values: ValueKind
    help: str
    sentence: Callable[[Any], str | bool | int | None]
    """What the option adds to a rule set in plain English; anything false when it adds nothing."""


def option(default: T, topic: Topic, label: str, values: ValueKind, help: str, sentence: Callable[[Any], Any]) -> T:
    """A field of a rule set."""
    return field(default=default, metadata={"option": RuleOption(topic, label, values, help, sentence)})
