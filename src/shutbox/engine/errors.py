"""The exceptions for bad input. Every message is written to be shown to a player as it is."""


class ShutboxError(ValueError):
    """Input that cannot be used: unreadable tiles, a bad name, a broken file."""


class WrongTypeError(ShutboxError, TypeError):
    """A program passed a value of the wrong type."""


class InvalidRulesError(ShutboxError):
    """An option is unknown or out of range, or two options clash."""


class RepeatedTileError(ShutboxError):
    """A list of tiles names one of them twice."""


class IllegalActionError(ShutboxError):
    """A readable action that the rules do not allow in this position."""
