"""Players' badges. A badge is a number that a front end shows as a colour and a symbol."""

from collections.abc import Mapping, Sequence

from shutbox.engine.names import MOST_PLAYERS, name_key
from shutbox.engine.record import Player
from shutbox.storage import people, settings
from shutbox.storage.connection import Connection

_BADGES = range(MOST_PLAYERS)


class Badges:
    """Each name's badge. When two players in a game have the same one, one of them is given another."""

    def __init__(self, stored: Mapping[str, object]) -> None:
        """Take the badges by the keys of their names, leaving out any that is damaged."""
        self._by_name = {key: badge for key, badge in stored.items() if type(badge) is int and badge in _BADGES}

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


def read_badges(db: Connection) -> Badges:
    return Badges(_of_computers(db) | dict(db.execute("SELECT key, badge FROM people WHERE badge IS NOT NULL")))


def store_badges(db: Connection, players: Sequence[Player], badges: Sequence[int]) -> None:
    computers = _of_computers(db)
    for player, badge in zip(players, badges, strict=True):
        if player.bot:
            computers[name_key(player.name)] = badge
        else:
            db.execute("UPDATE people SET badge = ? WHERE id = ?", (badge, people.enrol(db, player.name)))
    settings.write(db, computer_badges=computers)


def forget_computers_badge(db: Connection, name: str) -> None:
    settings.write(
        db, computer_badges={key: badge for key, badge in _of_computers(db).items() if key != name_key(name)}
    )


def _of_computers(db: Connection) -> dict[str, object]:
    stored = settings.read(db).get("computer_badges")
    return stored if isinstance(stored, dict) else {}
