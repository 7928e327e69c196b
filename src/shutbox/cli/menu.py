"""The home screen as numbered menus, for a screen reader or a pipe. Most rows run a command in plain mode."""

import functools
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from shutbox.cli.asking import (
    Rows,
    agree,
    ask_name,
    ask_names,
    ask_text,
    choose,
    file_to_write,
    keep_offering,
    make,
    offer,
    rules_flags,
    run,
    whole_number,
)
from shutbox.cli.front_ends import VOICE, open_sitting, play_plain
from shutbox.cli.opening import grade_old_games
from shutbox.cli.output import say
from shutbox.cli.teaching_menu import TeachingMenu
from shutbox.engine.describe import describe_in
from shutbox.engine.english import listed
from shutbox.engine.names import free_name, name_key
from shutbox.engine.notation import SPOKEN
from shutbox.engine.record import Player, Record
from shutbox.engine.rules import OPTIONS
from shutbox.face_up import box
from shutbox.face_up.store import FaceUpStore, more_boxes_plan
from shutbox.night.standings import END_NIGHT, honour_words, night_sentences, tonight, tonights_honours
from shutbox.people.changes import plan_rename
from shutbox.people.removal import plan_removal
from shutbox.people.roster import AID_WORDS
from shutbox.plain.face_up import play_box
from shutbox.play.bots import LEVELS
from shutbox.play.plan import Plan, with_valid_head_starts
from shutbox.play.sitting import Sitting
from shutbox.records.history import plan_deletion
from shutbox.storage.backup import plan_restore
from shutbox.storage.files import data_folder, user_path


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
            rows: Rows = {}
            if game := sitting.games.last_unfinished():
                rows[f"Continue: {self._about(game.record)}"] = lambda: play_plain(sitting, sitting.resume())
            # Continue is number 0, so that the other rows keep their numbers with it and without it.
            offer("Home.", rows | self._home_rows(), first=0 if rows else 1)

    def _home_rows(self) -> Rows:
        sitting = self._sitting
        rows: Rows = {
            f"New game: {self._about(sitting.plan)}": self._play,
            "Players and rules": lambda: keep_offering("Players and rules.", self._setup_rows),
            "Today's challenge": lambda: run("challenge", "--plain", "--", self._who()),
            "The tower": lambda: run("tower", "--plain", "--", self._who()),
            "Journey and puzzles": lambda: offer("Journey and puzzles.", self._journey_rows()),
            "Records": lambda: keep_offering("Records.", self._records_rows),
            "Teach and print": lambda: keep_offering("Teach and print.", TeachingMenu(sitting).rows),
            "How to play": lambda: say(str(describe_in(SPOKEN, sitting.plan.rules))),
            "Settings": lambda: keep_offering(f"Settings. Your games are in {data_folder()}.", self._settings_rows),
        }
        if tonight(sitting.database).games:
            rows["End the night"] = self._end_night
        return rows

    def _journey_rows(self) -> Rows:
        def more_boxes() -> None:
            level = choose("More face-up boxes.", {f"Level {level}": level for level in box.LEVELS})
            play_box(more_boxes_plan(FaceUpStore(self._sitting.database), self._who(), level), VOICE)

        rules = rules_flags(self._sitting.plan.rules)
        return {
            "Journey": lambda: run("journey", "--plain", "--", self._who()),
            "More face-up boxes": more_boxes,
            "Puzzles": lambda: run("puzzles", "--plain", "--player", self._who(), *rules),
        }

    def _end_night(self) -> None:
        agree(END_NIGHT)
        say(night_sentences(tonight(self._sitting.database)))
        for honour in tonights_honours(self._sitting.database):
            title, figure = honour_words(honour)
            say(f"{title}: {listed(honour.names)}, with {figure}.")
        run("standings", "--plain", "--new")

    def _setup_rows(self) -> Rows:
        plan = self._sitting.plan
        rows: Rows = {
            f"Players: {listed(player.name for player in plan.players)}": self._choose_players,
            f"Rules: {self._sitting.rulebook.named(plan.rules).title}": self._choose_rules,
            "Change one rule": self._change_rule,
            "Save these rules": lambda: self._sitting.rulebook.save(ask_text("A name for these rules:"), plan.rules),
            "Choose a player's help": self._choose_aid,
            f"Real dice: {_on(plan.real_dice)}": lambda: self._plan(real_dice=not plan.real_dice),
            f"Coach: {_on(plan.coach)}": lambda: self._plan(coach=not plan.coach),
        }
        if len(plan.players) > 1:
            rows[f"Make it fair: {_on(plan.fair)}"] = lambda: self._plan(fair=not plan.fair)
            rows["Give a head start"] = self._give_head_start
        return rows

    def _records_rows(self) -> Rows:
        database, game = self._sitting.database, functools.partial(ask_text, "The game's number:")
        return {
            "Everyone's figures": lambda: run("stats", "--plain"),
            "Saved games": lambda: run("history", "--plain"),
            "Review a game": lambda: run("review", "--plain", "--", game()),
            "Continue a game": lambda: run("resume", "--plain", "--", game()),
            "Delete a game": lambda: make(plan_deletion(self._sitting, whole_number(game()))),
            "Tonight's standings": lambda: run("standings", "--plain"),
            "Past nights": lambda: run("nights", "--plain"),
            "A past day's challenge": lambda: run(
                "challenge", "--plain", "--date", ask_text("The date, like 2030-03-18:"), "--", self._who()
            ),
            "People": lambda: run("people", "--plain"),
            "Rename a person": lambda: make(plan_rename(database, self._person(), ask_text("The new name:"))),
            "Merge two people": self._merge,
            "Remove a person": lambda: make(plan_removal(database, self._person())),
        }

    def _merge(self) -> None:
        name = self._person()
        others = [other for other in self._sitting.names_to_offer(()) if name_key(other) != name_key(name)]
        make(plan_rename(self._sitting.database, name, ask_name("Who are they really?", others), merge=True))

    def _settings_rows(self) -> Rows:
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
            "Back up": lambda: run("backup", *file_to_write(".zip")),
            "Restore": self._restore,
        }

    def _restore(self) -> None:
        path = user_path(ask_text("The backup's file, like shutbox.zip:")).absolute()
        make(plan_restore(self._sitting.database, path))
        self._sitting.start_over()
        grade_old_games(self._sitting.database)

    def _about(self, game: Plan | Record) -> str:
        return f"{listed(player.name for player in game.players)}, {self._sitting.rulebook.named(game.rules).title}"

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
        return people[0] if len(people) == 1 else ask_name("Who is playing?", self._sitting.names_to_offer(people))

    def _person(self) -> str:
        return ask_name("Who?", self._sitting.names_to_offer(()))

    def _choose_players(self) -> None:
        known = {name_key(person.name): person.player for person in self._sitting.known_people()}
        if names := self._sitting.names_to_offer(()):
            say(f"Known, the latest first: {listed(names)}.")
        computers = {f"computer {level}": level for level in LEVELS}
        say(f"For a computer player, write {listed(computers, 'or')}.")
        players: list[Player] = []
        for name in ask_names("The players in their order, with commas:"):
            if level := computers.get(name_key(name)):
                players.append(Player(free_name(level.capitalize(), (one.name for one in players)), bot=level))
            else:
                players.append(known.get(name_key(name), Player(name)))
        self._plan(players=tuple(players))

    def _change_seat(self, change: Callable[[Player], Player]) -> None:
        players = self._sitting.plan.players
        chosen = players[0] if len(players) == 1 else choose("Which player?", {one.name: one for one in players})
        self._plan(players=tuple(change(one) if one is chosen else one for one in players))

    def _choose_aid(self) -> None:
        kinds = {words.capitalize(): kind for kind, words in AID_WORDS.items()}
        self._change_seat(lambda player: player.with_aid(choose(f"Help for {player.name}.", kinds)))

    def _give_head_start(self) -> None:
        def change(player: Player) -> Player:
            return replace(
                player, head_start=whole_number(ask_text("How many points come off each turn? Type 0 for none:"))
            )

        self._change_seat(change)

    def _choose_rules(self) -> None:
        named = choose("Rules.", {f"{one.title}. {one.summary}": one.named for one in self._sitting.rulebook.presets})
        self._plan(rules=named.rules, named=named)

    def _change_rule(self) -> None:
        key = choose("Which rule?", {f"{option.label}. {option.help}": key for key, option in OPTIONS.items()})
        value = ask_text(f"Type {OPTIONS[key].values.valid}:")
        self._plan(rules=self._sitting.plan.rules.with_options({key: value}), named=None)


def _on(is_on: bool) -> str:
    return "on" if is_on else "off"
