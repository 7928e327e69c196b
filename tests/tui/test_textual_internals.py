"""The private names of Textual and Rich are used in one module only, and under one minor version of Textual."""

import ast
import inspect
import re
import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path

import textual

import shutbox
from shutbox.tui.kit import textual_internals

SOURCE = Path(shutbox.__file__).parent
LIBRARIES = ("textual", "rich")
NAMED_TUPLE_METHODS = {"_replace", "_asdict", "_fields", "_make"}


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


@cache
def private_members(library_class):
    return {*vars(library_class), *re.findall(r"self\.(_\w+)", inspect.getsource(library_class))}


def members_named_in(tree):
    """The private methods that are defined in this code, and the private attributes that it uses on `self`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and is_private(node.name):
            yield node.name
        elif isinstance(node, ast.Attribute) and is_private(node.attr) and ast.unparse(node.value) == "self":
            yield node.attr


def private_names_in(path):
    """Private imports, private attributes of other modules' objects, and private members of a database's base class."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    own, found = {*members_named_in(tree), *NAMED_TUPLE_METHODS}, set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            words = re.findall(r"\w+", ast.unparse(node))
            found.update(filter(is_private, words) if words[1] in LIBRARIES else ())
        elif isinstance(node, ast.Attribute) and is_private(node.attr) and node.attr not in own:
            found.add(node.attr)
        elif isinstance(node, ast.ClassDef) and node.bases:
            module = import_module(".".join(path.relative_to(SOURCE.parent).with_suffix("").parts))
            for base in getattr(module, node.name, object).__mro__:
                if base.__module__.split(".")[0] in LIBRARIES:
                    found.update(private_members(base).intersection(members_named_in(node)))
    return found


def test_one_module_has_all_the_private_names():
    found = {path: names for path in SOURCE.rglob("*.py") if (names := private_names_in(path))}
    expected = {"_xterm_parser", "_exception", "_pending_message", "_color_system", "_fatal_error", "_file"}
    expected |= {"_character_to_key"}
    assert found == {Path(textual_internals.__file__): expected}


def test_no_later_minor_version_of_textual_is_allowed_than_the_one_under_test():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [requirement] = [line for line in project["dependencies"] if line.startswith("textual")]
    major, minor = map(int, textual.__version__.split(".")[:2])
    assert requirement.endswith(f",<{major}.{minor + 1}")
