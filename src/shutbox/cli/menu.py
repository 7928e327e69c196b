"""The home screen as numbered menus, for a screen reader or a pipe. Most rows run a command in plain mode."""

import functools
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias, TypeVar

import click

from shutbox.cli.commands import run_command
from shutbox.cli.front_ends import VOICE, open_sitting, play_plain
from shutbox.cli.opening import grade_old_games
from shutbox.cli.output import ask, say
from shutbox.engine.describe import describe_in
from shutbox.engine.english import listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import free_name, name_key
from shutbox.engine.notation import SPOKEN
from shutbox.engine.presets import SKILLS
from shutbox.engine.record import Player, Record
from shutbox.engine.rules import OPTIONS
from shutbox.engine.skills import SKILL_TITLES
from shutbox.night.standings import END_NIGHT, honour_words, night_sentences, tonight, tonights_honours
from shutbox.people.changes import plan_rename
from shutbox.people.removal import plan_removal
from shutbox.people.roster import AID_WORDS, pupils
from shutbox.play.bots import LEVELS
from shutbox.play.plan import Plan, with_valid_head_starts
from shutbox.play.sitting import Sitting
from shutbox.records.history import plan_deletion
from shutbox.storage.backup import plan_restore
from shutbox.storage.files import data_folder, user_path
from shutbox.storage.writing import before_writing
from shutbox.text.question import Change, Question

T = TypeVar("T")
_Rows: TypeAlias = dict[str, Callable[[], object]]


class _CancelledError(Exception):
    """A question was answered with an empty line, which goes back."""


def run_menu(sitting: Sitting | None = None) -> None:
    """Show the home menu until the player quits or the input ends."""
    with suppress(EOFError, KeyboardInterrupt):
        _Menus(sitting or open_sitting()).home()


class _Menus:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    def home(self) -> None:
        say("Shut the Box. Type a number. An empty line goes back, and q quits.")
        sitting = self._sitting
        while True:
            sitting.recall()  # Somebody may have been renamed.
            rows: _Rows = {}
            if game := sitting.games.last_unfinished():
                rows[f"Continue: {self._about(game.record)}"] = lambda: play_plain(sitting, sitting.resume())
            # Continue is number 0, so that the other rows keep their numbers with it and without it.
            self._offer("Home.", rows | self._home_rows(), first=0 if rows else 1)

    def _home_rows(self) -> _Rows:
        sitting = self._sitting
        rows: _Rows = {
            f"New game: {self._about(sitting.plan)}": self._play,
            "Players and rules": lambda: self._keep_offering("Players and rules.", self._setup_rows),
            "Today's challenge": lambda: _run("challenge", "--plain", "--", self._who()),
            "Journey": lambda: _run("journey", "--plain", "--", self._who()),
            "Puzzles": lambda: _run("puzzles", "--plain", "--player", self._who(), *self._rules_flags()),
            "Records": lambda: self._keep_offering("Records.", self._records_rows),
            "Teach and print": lambda: self._keep_offering("Teach and print.", self._teaching_rows),
            "How to play": lambda: say(str(describe_in(SPOKEN, sitting.plan.rules))),
            "Settings": lambda: self._keep_offering(
                f"Settings. Your games are in {data_folder()}.", self._settings_rows
            ),
        }
        if tonight(sitting.database).games:
            rows["End the night"] = self._end_night
        return rows

    def _end_night(self) -> None:
        _agree(END_NIGHT)
        say(night_sentences(tonight(self._sitting.database)))
        for honour in tonights_honours(self._sitting.database):
            title, figure = honour_words(honour)
            say(f"{title}: {listed(honour.names)}, with {figure}.")
        _run("standings", "--plain", "--new")

    def _setup_rows(self) -> _Rows:
        plan = self._sitting.plan
        rows: _Rows = {
            f"Players: {listed(player.name for player in plan.players)}": self._choose_players,
            f"Rules: {self._sitting.rulebook.named(plan.rules).title}": self._choose_rules,
            "Change one rule": self._change_rule,
            "Save these rules": lambda: self._sitting.rulebook.save(_text("A name for these rules:"), plan.rules),
            "Choose a player's help": self._choose_aid,
            f"Real dice: {_on(plan.real_dice)}": lambda: self._plan(real_dice=not plan.real_dice),
            f"Coach: {_on(plan.coach)}": lambda: self._plan(coach=not plan.coach),
        }
        if len(plan.players) > 1:
            rows[f"Make it fair: {_on(plan.fair)}"] = lambda: self._plan(fair=not plan.fair)
            rows["Give a head start"] = self._give_head_start
        return rows

    def _records_rows(self) -> _Rows:
        database, game = self._sitting.database, functools.partial(_text, "The game's number:")
        return {
            "Everyone's figures": lambda: _run("stats", "--plain"),
            "Saved games": lambda: _run("history", "--plain"),
            "Review a game": lambda: _run("review", "--plain", "--", game()),
            "Continue a game": lambda: _run("resume", "--plain", "--", game()),
            "Delete a game": lambda: _make(plan_deletion(self._sitting, _number(game()))),
            "Tonight's standings": lambda: _run("standings", "--plain"),
            "Past nights": lambda: _run("nights", "--plain"),
            "A past day's challenge": lambda: _run(
                "challenge", "--plain", "--date", _text("The date, like 2030-03-18:"), "--", self._who()
            ),
            "People": lambda: _run("people", "--plain"),
            "Rename a person": lambda: _make(plan_rename(database, self._person(), _text("The new name:"))),
            "Merge two people": self._merge,
            "Remove a person": lambda: _make(plan_removal(database, self._person())),
        }

    def _merge(self) -> None:
        name = self._person()
        others = [other for other in self._sitting.names_to_offer(()) if name_key(other) != name_key(name)]
        _make(plan_rename(self._sitting.database, name, _name("Who are they really?", others), merge=True))

    def _teaching_rows(self) -> _Rows:
        return {
            "Practice": self._practise,
            "Add a class": lambda: _run("people", "add", "--practice", "--", *_names("Their names, with commas:")),
            "Progress": lambda: _run("progress", "--plain"),
            "Progress since a date": lambda: _run(
                "progress", "--plain", "--since", _text("The date, like 2030-03-18:")
            ),
            "Save progress for a spreadsheet": lambda: _run("progress", "--csv", "--out", *_file_to_write(".csv")),
            "Rule lab: try these rules many times": lambda: _run("simulate", "--plain", *self._rules_flags()),
            "Which rules make the best game?": lambda: _run("compare", "--plain"),
            "Print for the players": lambda: self._print("--", *self._sitting.plan.people),
            "Print for a class": lambda: self._print("--worksheet", "--class", _text("How many pupils?")),
        }

    def _settings_rows(self) -> _Rows:
        sitting = self._sitting

        def switch_chances() -> None:
            sitting.look = replace(sitting.look, chances=not sitting.look.chances)
            sitting.remember_look()

        def switch_average() -> None:
            sitting.shows_average = not sitting.shows_average

        return {
            f"Always use plain lines: {_on(sitting.in_plain_mode)}": lambda: sitting.choose_plain_mode(
                not sitting.in_plain_mode
            ),
            f"Chances to win: {_on(sitting.look.chances)}": switch_chances,
            f"Best play's average: {_on(sitting.shows_average)}": switch_average,
            "Back up": lambda: _run("backup", *_file_to_write(".zip")),
            "Restore": self._restore,
        }

    def _restore(self) -> None:
        path = user_path(_text("The backup's file, like shutbox.zip:")).absolute()
        _make(plan_restore(self._sitting.database, path))
        self._sitting.start_over()
        grade_old_games(self._sitting.database)

    def _offer(self, heading: str, rows: _Rows, first: int = 1) -> bool:
        """Carry out one row. Returns False if the player went back instead."""
        try:
            act = _choose(heading, rows, first)
        except _CancelledError:
            return False
        try:
            act()
        except (_CancelledError, click.Abort):
            say("Nothing was changed.")
        except (ShutboxError, click.UsageError) as error:
            say(error.format_message() if isinstance(error, click.UsageError) else str(error))
        return True

    def _keep_offering(self, heading: str, rows: Callable[[], _Rows]) -> None:
        while self._offer(heading, rows()):
            pass

    def _about(self, game: Plan | Record) -> str:
        return f"{listed(player.name for player in game.players)}, {self._sitting.rulebook.named(game.rules).title}"

    def _rules_flags(self) -> list[str]:
        """The planned rules as a command takes them."""
        flags = []
        for key, value in self._sitting.plan.rules.changed_options().items():
            if isinstance(value, bool):
                flags.append(f"--{key}" if value else f"--no-{key}")
            else:
                flags += [f"--{key}", ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)]
        return flags

    def _plan(self, **changes: object) -> None:
        plan, problem = with_valid_head_starts(replace(self._sitting.plan, **changes))  # type: ignore[arg-type]
        plan.check()
        self._sitting.choose(plan)
        if problem:
            say(problem)

    def _play(self) -> None:
        self._plan()
        play_plain(self._sitting)

    def _who(self) -> str:
        people = self._sitting.plan.people
        return people[0] if len(people) == 1 else _name("Who is playing?", self._sitting.names_to_offer(people))

    def _person(self) -> str:
        return _name("Who?", self._sitting.names_to_offer(()))

    def _choose_players(self) -> None:
        known = {name_key(person.name): person.player for person in self._sitting.known_people()}
        if known:
            say(f"Known, the latest first: {listed(player.name for player in known.values())}.")
        computers = {f"computer {level}": level for level in LEVELS}
        say(f"For a computer player, write {listed(computers, 'or')}.")
        players: list[Player] = []
        for name in _names("The players in their order, with commas:"):
            if level := computers.get(name_key(name)):
                players.append(Player(free_name(level.capitalize(), (one.name for one in players)), bot=level))
            else:
                players.append(known.get(name_key(name), Player(name)))
        self._plan(players=tuple(players))

    def _change_seat(self, change: Callable[[Player], Player]) -> None:
        players = self._sitting.plan.players
        chosen = players[0] if len(players) == 1 else _choose("Which player?", {one.name: one for one in players})
        self._plan(players=tuple(change(one) if one is chosen else one for one in players))

    def _choose_aid(self) -> None:
        kinds = {words.capitalize(): kind for kind, words in AID_WORDS.items()}
        self._change_seat(lambda player: player.with_aid(_choose(f"Help for {player.name}.", kinds)))

    def _give_head_start(self) -> None:
        def change(player: Player) -> Player:
            return replace(player, head_start=_number(_text("How many points come off each turn? Type 0 for none:")))

        self._change_seat(change)

    def _choose_rules(self) -> None:
        named = _choose("Rules.", {f"{one.title}. {one.summary}": one.named for one in self._sitting.rulebook.presets})
        self._plan(rules=named.rules, named=named)

    def _change_rule(self) -> None:
        key = _choose("Which rule?", {f"{option.label}. {option.help}": key for key, option in OPTIONS.items()})
        value = _text(f"Type {OPTIONS[key].values.valid}:")
        self._plan(rules=self._sitting.plan.rules.with_options({key: value}), named=None)

    def _practise(self) -> None:
        named = _choose("What will they practise?", {title: SKILLS[skill] for skill, title in SKILL_TITLES.items()})
        player = Player(_name("Who practises?", pupils(self._sitting.database)), practice=True)
        self._plan(rules=named.rules, named=named, players=(player,))
        self._play()

    def _print(self, *words: str) -> None:
        _run("print", *_file_to_write(".pdf"), *self._rules_flags(), *words)


def _run(name: str, *words: str) -> None:
    with suppress(click.exceptions.Exit):
        run_command(name, *words)


def _text(question: str) -> str:
    line = ask(question).strip()
    if not line:
        raise _CancelledError
    return line


def _choose(heading: str, choices: dict[str, T], first: int = 1) -> T:
    """The choice whose number is typed. Raises `EOFError` for q."""
    by_number = {str(number): choice for number, choice in enumerate(choices.values(), start=first)}
    say("\n".join([heading, *(f"{number}. {label}" for number, label in zip(by_number, choices, strict=True))]))
    while (line := VOICE.ask("Type a number:").rstrip(".")) not in by_number:
        if not line:
            raise _CancelledError
        valid = f"Type {first} to {first + len(choices) - 1}, an empty line to go back, or q to quit."
        say(f"{quoted(line)} is not in the list. {valid}")
    return by_number[line]


def _name(question: str, known: Sequence[str]) -> str:
    """A known person by their number, or any name."""
    by_number = {str(number): name for number, name in enumerate(known, start=1)}
    say("\n".join([question, *(f"{number}. {name}" for number, name in by_number.items())]))
    line = _text("Type a number or a name:" if known else "Type a name:")
    return by_number.get(line, line)


def _names(question: str) -> list[str]:
    return [name.strip() for name in _text(question).split(",") if name.strip()]


def _file_to_write(suffix: str) -> list[str]:
    """A file's full path, and `--force` if it exists and the player agrees to replace it."""
    name = _text(f"The file's name, like shutbox{suffix}:")
    path = user_path(name if name.lower().endswith(suffix) else name + suffix).absolute()
    if question := before_writing(path):
        _agree(question)
    return [str(path), "--force"] if question else [str(path)]


def _agree(question: Question) -> None:
    """A menu is answered a line at a time, so unlike a command it asks in a pipe too."""
    if _text(f"{question.in_full} Type yes or no:").lower() not in ("y", "yes"):
        raise _CancelledError


def _make(change: Change) -> None:
    if change.question:
        _agree(change.question)
    say(change.carry_out())


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10):
        raise ShutboxError(f"{quoted(text)} is not a whole number.")
    return int(text)


def _on(is_on: bool) -> str:
    return "on" if is_on else "off"
