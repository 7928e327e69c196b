"""The menus of "Teach and print" in plain mode. Like the screens, they work on one class at a time."""

from contextlib import suppress
from functools import partial

from shutbox.cli import asking
from shutbox.cli.asking import CancelledError, Rows, ask_name, ask_text, choose, file_to_write, keep_offering, make, run
from shutbox.cli.class_list import agree_on
from shutbox.cli.front_ends import VOICE, play_plain
from shutbox.cli.output import ask, read_line, say
from shutbox.cli.progress_bar import solving_bar
from shutbox.engine.english import counted, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name, name_key
from shutbox.engine.notation import SPOKEN
from shutbox.engine.presets import SKILLS
from shutbox.engine.record import Player
from shutbox.engine.skills import SKILL_TITLES
from shutbox.lab import versions
from shutbox.lab.versions import SCORINGS, Vote
from shutbox.people import classes
from shutbox.people.classes import Classroom, classroom
from shutbox.people.enrolment import Enrolment, add_people
from shutbox.people.removal import plan_removal
from shutbox.plain.play import PlainGame
from shutbox.play.sitting import Sitting
from shutbox.storage.classes import SchoolClass
from shutbox.storage.files import user_path


class TeachingMenu:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._database = sitting, sitting.database

    @property
    def _room(self) -> Classroom:
        return classroom(self._database)

    def rows(self) -> Rows:
        room, rules = self._room, asking.rules_flags(self._sitting.plan.rules)
        progress = partial(run, "progress", "--class", room.school_class.name)
        return {
            "Practice": self._practise,
            f"Classes: {room.school_class.name}": lambda: keep_offering("Classes.", self._class_rows),
            "Progress": lambda: progress("--plain"),
            "Progress since a date": lambda: progress("--plain", "--since", ask_text("The date, like 2030-03-18:")),
            "Save progress for a spreadsheet": lambda: progress("--csv", "--out", *file_to_write(".csv")),
            "Rule lab: try these rules many times": lambda: run("simulate", "--plain", *rules),
            versions.QUESTION: lambda: _VoteMenu(self._sitting).run(),
            "Print for the players": lambda: _print(*rules, "--", *self._sitting.plan.people),
            "Print a lesson for ages 10 to 13": lambda: _print("--worksheet", *rules, *self._class_or_count()),
            "Print a lesson for ages 5 to 7": lambda: _print("--ages", "5-7", *self._class_or_count()),
            "Print a report on each pupil": lambda: _print("--reports", "--class", room.school_class.name),
            "One pupil's progress in detail": lambda: run("progress", "--plain", "--", self._pupil("Who?")),
        }

    def _class_or_count(self) -> list[str]:
        if self._room.is_a_class and (names := [pupil.name for pupil in self._room.pupils]):
            return ["--class", str(len(names)), "--", *names]  # The class's own name may be a number.
        return ["--class", str(asking.whole_number(ask_text("How many pupils?")))]

    def _pupil(self, question: str) -> str:
        return ask_name(question, [pupil.name for pupil in self._room.pupils])

    def _practise(self) -> None:
        """Give one pupil after another a go. Outside a class, anybody may be named."""
        sitting = self._sitting
        while True:
            name = self._next_pupil() if self._room.is_a_class else self._pupil("Who practises?")
            check_name(name)
            name = sitting.as_known(Player(name)).name
            sitting.plan_practice(
                name, sitting.own_skill(name) or SKILLS[_ask_for_skill(f"What will {name} practise?")]
            )
            if not self._room.is_a_class:
                play_plain(sitting)
                return
            classes.set_absent(self._database, name, is_absent=False)
            PlainGame(sitting, controller := sitting.start(), VOICE).run()
            sitting.end_practice()
            if not controller.game.outcome:
                return

    def _next_pupil(self) -> str:
        while here := [pupil.name for pupil in self._room.queue if not pupil.is_absent]:
            rows = {f"{here[0]} practises": "go", f"{here[0]} is absent today": "skip", "Somebody else": "other"}
            match choose(f"Next in {self._room.school_class.name}: {here[0]}.", rows):
                case "go":
                    return here[0]
                case "skip":
                    classes.set_absent(self._database, here[0], is_absent=True)
                case _:
                    break
        return self._pupils("Who practises?")[0]

    def _pupils(self, question: str) -> list[str]:
        """Some of the class, by their numbers or names."""
        names = [pupil.name for pupil in self._room.pupils]
        if not names:
            raise ShutboxError("There are no pupils here. Add some under Classes.")
        known = asking.list_by_number(question, names) | {name_key(name): name for name in names}
        typed = asking.ask_names("Type numbers or names, with commas between several:")
        if unknown := [one for one in typed if name_key(one) not in known]:
            raise ShutboxError(f"{quoted(unknown[0])} is not in the list.")
        if not typed:
            raise CancelledError
        return [known[name_key(one)] for one in typed]

    def _class_rows(self) -> Rows:
        database, room = self._database, self._room
        name = room.school_class.name
        rows: Rows = {
            "Make a new class": self._add_class,
            f"Go to another class. This is {name}, with {counted(len(room.pupils), 'pupil')}": self._switch,
            "List the pupils": self._list,
            "Set some pupils' skill": lambda: say(
                classes.set_skill(database, self._pupils("Whose?"), _ask_for_skill())
            ),
            "Move pupils to another class": self._move,
            "Remove pupils for good": lambda: make(plan_removal(database, *self._pupils("Who?"))),
        }
        if room.is_a_class:
            rows |= {
                "Add pupils": lambda: self._add_pupils(name),
                "Set everybody's skill": lambda: say(classes.set_class_skill(database, name, _ask_for_skill())),
                "Rename this class": lambda: say(
                    classes.rename_class(database, room.school_class, ask_text("Its new name:"))
                ),
                "Close it, and keep its pupils": lambda: make(classes.plan_closing(database, room)),
                "Delete it, with its pupils and all that they did": lambda: make(
                    plan_removal(database, class_name=name)
                ),
            }
        return rows

    def _list(self) -> None:
        lines = (f"{pupil.name}: {SKILL_TITLES.get(pupil.skill or '', 'no skill set')}." for pupil in self._room.pupils)
        say("\n".join(lines) or "There are no pupils here.")

    def _other_class(self) -> SchoolClass:
        if not self._room.others:
            raise ShutboxError("There is no other class yet.")
        return choose("Which class?", {other.name: other for other in self._room.others})

    def _switch(self) -> None:
        classes.choose_class(self._database, self._other_class())

    def _move(self) -> None:
        say(classes.move_pupils(self._database, self._pupils("Who moves?"), self._other_class().name))

    def _add_class(self) -> None:
        name = ask_text("What is the class called?")
        classes.check_new_class_name(self._database, name)
        self._add_pupils(name)
        with suppress(CancelledError):
            say(classes.set_class_skill(self._database, name, _ask_for_skill(f"What will {name} practise?")))

    def _add_pupils(self, class_name: str) -> None:
        if choose("Where are the names?", {"I will type or paste them": False, "In a file": True}):
            enrolment = Enrolment.of_file(self._database, user_path(ask_text("The file's name:")), class_name)
        else:
            lines = [ask("Type or paste the names, and then an empty line:")]
            while lines[-1].strip("\r\n"):
                lines.append(read_line())
            enrolment = Enrolment.of_paste(self._database, "".join(lines), class_name)
        agree_on(enrolment)
        say(add_people(self._database, (), enrolment, class_name=class_name, practice=True))


def _ask_for_skill(question: str = "What will they practise?") -> str:
    return choose(question, {title: skill for skill, title in SKILL_TITLES.items()})


def _print(*words: str) -> None:
    run("print", *file_to_write(".pdf"), *words)


class _VoteMenu:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting, self._vote = sitting, Vote(sitting.database, sitting.rulebook)

    def run(self) -> None:
        keep_offering(f"{versions.QUESTION} Play each version, and then vote.", self._rows)

    def _rows(self) -> Rows:
        return {
            "Play a version, as two teams": self._play,
            "Vote": self._count_hands,
            "The exact figures": self._reveal,
            f"Scoring: {SCORINGS[self._vote.scoring]}": self._choose_scoring,
        }

    def _play(self) -> None:
        version = choose("Which version?", {f"{one.title}. {one.summary}": one for one in self._vote.versions})
        PlainGame(self._sitting, self._vote.trial(version), VOICE).run()

    def _count_hands(self) -> None:
        for version in self._vote.versions:
            typed = ask(f"How many hands for {version.title}? Enter keeps {self._vote.hands(version)}:").strip()
            if typed:
                self._vote.count({version.name: asking.whole_number(typed)})

    def _choose_scoring(self) -> None:
        self._vote.scoring = choose("Scoring.", {words.capitalize(): way for way, words in SCORINGS.items()})

    def _reveal(self) -> None:
        if not self._vote.has_begun:
            raise ShutboxError(versions.VOTE_FIRST)
        with solving_bar(plain=True):
            results = self._vote.solver()()
        say(versions.KEY_TO_FIGURES)
        for result in results:
            hands = listed(counted(self._vote.hands(version), "vote") for version in result.versions)
            figures = ", ".join(f"{heading.lower()} {cell}" for heading, cell in result.cells(SPOKEN).items())
            say(f"{result.title}: {hands}. {figures.capitalize()}. {versions.why(result)}")
        say(versions.conclusion(self._vote, results))
