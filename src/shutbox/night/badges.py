"""Players' badges. A badge is a number that a front end shows as a colour and a symbol."""

from collections.abc import Sequence

from shutbox.engine.names import MOST_PLAYERS, name_key

BADGES_SETTING = "marks"
"""The name under which the badges are stored."""
_BADGES = range(MOST_PLAYERS)
_MOST_REMEMBERED = 100


class Badges:
    """Each name's badge. When two players in a game have the same one, one of them is given another."""

    def __init__(self, stored: object) -> None:
        """Read what `to_json` gave, leaving out anything damaged."""
        pairs = stored.items() if isinstance(stored, dict) else ()
        self._by_name: dict[str, int] = {key: badge for key, badge in pairs if type(badge) is int and badge in _BADGES}

    def to_json(self) -> dict[str, int]:
        """The badges of the names that were seated last."""
        return dict(list(self._by_name.items())[-_MOST_REMEMBERED:])

    def of(self, name: str) -> int:
        """The name's badge. A new name is given the one that is least used."""
        if name_key(name) not in self._by_name:
            self._by_name[name_key(name)] = min(_BADGES, key=list(self._by_name.values()).count)
        return self._by_name[name_key(name)]

    def seat(self, names: Sequence[str], tonight: Sequence[str]) -> tuple[int, ...]:
        """A different badge for each name. Those who have played `tonight` keep theirs, and others avoid them."""
        held = {name_key(name): self.of(name) for name in tonight}
        keys = [name_key(name) for name in names]
        given: dict[str, int] = {}
        for key in sorted(keys, key=lambda key: (key not in held, key not in self._by_name)):
            own = self._by_name.pop(key, None)
            of_others = [badge for other, badge in held.items() if other != key]
            in_use = list(self._by_name.values())
            # The first of these that tells two badges apart decides between them.
            drawbacks = {
                badge: (badge in given.values(), badge in of_others, badge != own, in_use.count(badge))
                for badge in _BADGES
            }
            if key in held and own is not None and own not in given.values():
                given[key] = own
            else:
                given[key] = min(_BADGES, key=drawbacks.__getitem__)
            self._by_name[key] = given[key]
        return tuple(given[key] for key in keys)
