import doctest
import re
from pathlib import Path

import shutbox
from shutbox.engine.presets import CLASSIC, PRESETS
from shutbox.engine.rules import OPTIONS
from shutbox.storage.rules_file import read_rules

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/shutbox"
TOUR = "docs/architecture.md"


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_api_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_every_export_is_documented():
    assert [name for name in shutbox.__all__ if not re.search(rf"`{name}\b", page("docs/api.md"))] == []


def changes_from_classic(preset):
    return CLASSIC.changed_to(preset.rules).name.removeprefix("classic").strip(" ()") or "none"


def test_the_rules_page_has_every_option_and_preset():
    text = page("docs/rules.md")
    assert [key for key in OPTIONS if f"| `{key}` |" not in text] == []
    for preset in PRESETS.values():
        assert f"| {preset.title} | `{preset.name}` | {changes_from_classic(preset)} |" in text


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for line in page("README.md").splitlines() if "bin/pytest" in line]
    assert command in page(".ci/run").splitlines()


def test_the_house_rules_example_is_valid(tmp_path):
    (tmp_path / "ours.toml").write_text(re.search(r"```toml\n(.*?)```", page("docs/rules.md"), re.DOTALL)[1])
    found = read_rules(tmp_path / "ours.toml", shutbox.preset)
    assert (found.name, found.rules.tiles, found.rules.shut_wins) == ("Gran's rules", 12, False)


def test_links_lead_somewhere():
    for source in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page(source)):
            headings = re.findall(r"^#+ (.*)", page(source.parent / (target or source.name)), re.MULTILINE)
            assert not anchor or anchor in [heading.lower().replace(" ", "-") for heading in headings], (source, anchor)


def test_the_changelog_begins_with_this_version():
    assert re.search(r"^## (.*)", page("CHANGELOG.md"), re.MULTILINE)[1] == shutbox.__version__


def code_spans(name):
    without_blocks = re.sub(r"```.*?```", "", page(name), flags=re.DOTALL)
    return re.findall(r"`([^`]+)`", without_blocks)


def test_every_path_in_the_tour_exists():
    paths = [word for span in code_spans(TOUR) for word in span.split() if re.search(r"/|\.(py|toml|tcss)$", word)]
    assert len(paths) > 30
    assert [path for path in paths if not ((ROOT / path).exists() or (PACKAGE / path).exists())] == []


def test_the_tour_maps_every_package():
    packages = {f"{path.parent.relative_to(PACKAGE).as_posix()}/" for path in PACKAGE.glob("*/**/__init__.py")}
    assert packages - set(code_spans(TOUR)) == set()


def test_every_method_in_the_tour_exists():
    source = "\n".join(page(path) for path in PACKAGE.rglob("*.py"))
    classes = re.findall(r"^class (\w+)(.*?)(?=^\S|\Z)", source, re.MULTILINE | re.DOTALL)
    defined = {f"{owner}.{method}" for owner, body in classes for method in re.findall(r"def (\w+)", body)}
    named = {span for span in code_spans(TOUR) if re.fullmatch(r"[A-Z]\w+\.[a-z_]+", span)}
    assert named
    assert named - defined == set()
