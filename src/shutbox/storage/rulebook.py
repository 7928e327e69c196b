"""Every rule set that has a name: the presets, and the household's own, which are kept as house-rules files."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, count
from pathlib import Path

from shutbox.engine.english import did_you_mean, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name, name_key, name_order
from shutbox.engine.presets import (
    OTHER_NAMES,
    PRESETS,
    RESERVED_NAMES,
    Named,
    Preset,
    find_preset,
    named_after_preset,
    preset,
)
from shutbox.engine.rules import Rules
from shutbox.engine.values import spelling
from shutbox.storage.files import DEEPEST_NESTING, make_data_folder, rules_folder, user_path
from shutbox.storage.rules_file import LONGEST_RULES_NAME, RulesFile, read_rules, read_rules_file, rules_to_toml
from shutbox.storage.writing import write_whole

OWN_GROUP = "Yours"
"""The heading under which saved rules are listed among the presets."""
_SIDE_FILES = ("._", ".#", "~$")
"""Prefixes of the extra files that macOS and editors leave beside a real one."""


class Rulebook:
    """Finds rules by name and names for rules. The saved files are read once, and again after any change."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn

    @cached_property
    def _own(self) -> dict[str, tuple[Preset, Path]]:
        files = self._read_files()
        own: dict[str, tuple[Preset, Path]] = {}
        for key, file in sorted(files.items(), key=lambda named: name_order(named[0])):
            with self._leaving_out():
                rules = _rules_of(key, files)
                summary = f"Your own: {named_after_preset(rules).title}."
                own[key] = Preset(file.name, OWN_GROUP, summary, rules.changed_options()), file.path
        return own

    def _read_files(self) -> dict[str, RulesFile]:
        readable = []
        for path in _rules_paths():
            with self._leaving_out():
                readable.append(read_rules_file(path))
        files: dict[str, RulesFile] = {}
        for file in sorted(readable, key=_likely_original_first):
            with self._leaving_out():
                if _key(file.name) in RESERVED_NAMES or _key(file.name) in files:
                    raise ShutboxError(f"{file.path}: other rules are already named {quoted(file.name)}.")
                files[_key(file.name)] = file
        return files

    @contextmanager
    def _leaving_out(self) -> Iterator[None]:
        try:
            yield
        except ShutboxError as error:
            self._warn(f"One file of saved rules is left out. {str(error).splitlines()[0]}")

    @property
    def presets(self) -> tuple[Preset, ...]:
        """The built-in presets, and then the household's own."""
        return (
            *(one for one in PRESETS.values() if one.name not in self._own),
            *(own for own, _ in self._own.values()),
        )

    def has_own(self, name: str) -> bool:
        """Whether the household has saved rules under this name."""
        return _key(name) in self._own

    def find(self, wanted: str) -> Named:
        """A preset, saved rules or a file."""
        if not self._means_a_file(wanted):
            return self._look_up(wanted, or_else="a .toml file or ")
        return self.read_file(user_path(wanted))

    def read_file(self, path: Path) -> Named:
        """A house-rules file, which may build on a preset or on saved rules."""
        found = read_rules(path, lambda base: self._look_up(base).rules)
        # A file that borrows a preset's name must not pass for that preset.
        return self._look_up(found.name).changed_to(found.rules) if _key(found.name) in RESERVED_NAMES else found

    def _means_a_file(self, wanted: str) -> bool:
        if wanted.lower().endswith(".toml"):
            return True
        if _key(wanted) in RESERVED_NAMES or self.has_own(wanted):
            return False
        return "/" in wanted or os.path.isfile(wanted)  # noqa: PTH113 (the twin on Path raises for a long name)

    def _look_up(self, name: str, or_else: str = "") -> Named:
        key = _key(name)
        if key not in RESERVED_NAMES and key in self._own:  # A preset's own name needs no look at the saved files.
            return self._own[key][0].named
        if found := find_preset(key):
            return found.named
        guess = did_you_mean(key, [*PRESETS, *self._own, *OTHER_NAMES])
        known = ", ".join(entry.label for entry in self.presets)
        raise ShutboxError(f"{quoted(name)} is not a preset.{guess}\nUse {or_else}one of {known}.")

    def named(self, rules: Rules, base: Named | None = None) -> Named:
        """The name of these rules on every screen: that of the nearest preset or saved rules, with any changes.

        A stored game keeps only its rules, so `base`, which they were chosen from, counts only where the rules cannot
        tell: it may be one of two names for the same rules, or a file from elsewhere.
        """
        if base and base.rules == rules and not base.changes:
            return base
        if base and all(base.base != one.name for one in self.presets):
            if base.rules == rules:
                return base
            if not base.changes:
                return base.changed_to(rules)
        # Saved rules keep their name when a later release adds a preset with the same rules.
        in_order = sorted(self.presets, key=lambda one: one.name not in RESERVED_NAMES and one.group != OWN_GROUP)
        return named_after_preset(rules, tuple(one.named for one in in_order))

    def save(self, name: str, rules: Rules) -> None:
        """Save rules under a name, replacing any that have it already."""
        check_name(name, LONGEST_RULES_NAME)
        if _key(name) in RESERVED_NAMES:
            raise ShutboxError(f"{quoted(name)} is a preset. Choose another name.")
        if name.lower().endswith(".toml"):
            raise ShutboxError("A name that ends in .toml would be taken for a file. Leave the ending off.")
        with self._changing():
            make_data_folder()
            rules_folder().mkdir(exist_ok=True)
            path = self._own[_key(name)][1] if self.has_own(name) else _unused_path(name)
            write_whole(path, rules_to_toml(rules, name).encode())

    def delete(self, name: str) -> None:
        """Remove saved rules. If they have already gone, there is nothing to do."""
        with self._changing():
            if self.has_own(name):
                _, path = self._own[_key(name)]
                path.unlink(missing_ok=True)

    def reread(self) -> None:
        """Forget the saved files, in case something else has changed them."""
        vars(self).pop("_own", None)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self.reread()  # Files may have been renamed or removed from outside.
        try:
            yield
        except OSError as error:
            raise ShutboxError(f"Cannot write to {rules_folder()}: {error.strerror}.") from None
        self.reread()


def _key(name: str) -> str:
    return spelling(name_key(name)) or name


def _rules_paths() -> list[Path]:
    try:
        paths = sorted(rules_folder().iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() == ".toml" and not path.name.startswith(_SIDE_FILES)]


def _rules_of(name: str, files: dict[str, RulesFile], waiting: tuple[str, ...] = ()) -> Rules:
    """A preset's rules or a saved file's. `waiting` holds the files that build on this one."""
    key = _key(name)
    builds_on_its_namesake = find_preset(key) and waiting[-1:] == (key,)
    if key not in files or builds_on_its_namesake:
        return preset(name)
    if key in waiting:
        raise ShutboxError(f"{quoted(name)} builds on itself.")
    if len(waiting) == DEEPEST_NESTING:
        raise ShutboxError("Too many files build on one another.")
    return files[key].rules(lambda base: _rules_of(base, files, (*waiting, key)))


def _likely_original_first(file: RulesFile) -> tuple[bool, int]:
    """The file that `save` wrote comes first. Failing that, the shortest name: a copy's is longer."""
    is_saved_here = re.fullmatch(rf"{_stem(file.name)}(-\d+)?", file.path.stem) is not None
    return not is_saved_here, len(file.path.name)


def _stem(name: str) -> str:
    """A file name that is safe on any system. The rules' real name is inside the file."""
    return "-".join(["rules", *re.findall("[a-z0-9]+", name.lower())])


def _unused_path(name: str) -> Path:
    endings = chain([""], (f"-{number}" for number in count(2)))
    paths = (rules_folder() / f"{_stem(name)}{ending}.toml" for ending in endings)
    return next(path for path in paths if not path.exists())
