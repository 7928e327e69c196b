"""Every module, and every public class, function and method, says what it is for."""

import ast
from fnmatch import fnmatchcase
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src" / "shutbox"

# Overrides of these are explained by the base class, or by the binding or message that they answer.
HOOKS = (
    *("compose", "compose_body", "compose_controls", "draw", "allows", "check_action", "render_lines"),
    *("on_*", "action_*", "watch_*", "get_*"),
)


def is_hook(method, owner):
    return bool(owner.bases) and any(fnmatchcase(method.name, pattern) for pattern in HOOKS)


def undocumented(parent):
    """The public names in a module or a class that have no docstring."""
    for node in parent.body:
        if not isinstance(node, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef) or node.name.startswith("_"):
            continue
        if isinstance(parent, ast.ClassDef) and is_hook(node, parent):
            continue
        # A property's setter shares the docstring of its getter.
        is_setter = any(ast.unparse(decorator).endswith(".setter") for decorator in node.decorator_list)
        if not (ast.get_docstring(node) or is_setter):
            yield node.name
        if isinstance(node, ast.ClassDef):
            yield from (f"{node.name}.{name}" for name in undocumented(node))


def test_every_module_and_public_name_has_a_docstring():
    paths, missing = sorted(SOURCE.rglob("*.py")), []
    for path in paths:
        module = ast.parse(path.read_text(encoding="utf-8"))
        where = path.relative_to(SOURCE).as_posix()
        if not ast.get_docstring(module):
            missing.append(where)
        missing += [f"{where}: {name}" for name in undocumented(module)]
    assert paths
    assert not missing, "\n".join(missing)


def test_the_search_finds_what_it_should_and_no_more():
    source = """
def bare(): ...
def get_bare(): ...
def _private(): ...
class Panel(Widget):
    def __init__(self): ...
    def on_mount(self): ...
    async def show(self): ...
class Plain:
    "Said."
    def get_value(self): ...
"""
    assert list(undocumented(ast.parse(source))) == ["bare", "get_bare", "Panel", "Panel.show", "Plain.get_value"]
