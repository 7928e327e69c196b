import doctest
import re
from pathlib import Path

import shutbox
from shutbox.engine.presets import PRESETS, differences
from shutbox.engine.rules import OPTIONS
from shutbox.store.rules_file import read_rules

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_api_examples_run():
    failed, attempted = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


def test_every_export_is_documented():
    assert [name for name in shutbox.__all__ if not re.search(rf"`{name}\b", page("docs/api.md"))] == []


def test_the_rules_page_has_every_option_and_preset():
    text = page("docs/rules.md")
    assert [key for key in OPTIONS if f"| `{key}` |" not in text] == []
    for preset in PRESETS.values():
        assert f"| `{preset.name}` | {'; '.join(differences(preset.rules, shutbox.Rules())) or 'none'} |" in text


def test_ci_runs_the_readmes_test_command():
    (command,) = [line for line in page("README.md").splitlines() if "bin/pytest" in line]
    assert command in page(".ci/run").splitlines()


def test_the_house_rules_example_is_valid(tmp_path):
    (tmp_path / "ours.toml").write_text(re.search(r"```toml\n(.*?)```", page("docs/rules.md"), re.DOTALL)[1])
    name, rules = read_rules(tmp_path / "ours.toml", shutbox.preset)
    assert (name, rules.tiles, rules.shut_wins) == ("Gran's rules", 12, False)


def test_links_lead_somewhere():
    for source in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page(source)):
            headings = re.findall(r"^#+ (.*)", page(source.parent / (target or source.name)), re.MULTILINE)
            assert not anchor or anchor in [heading.lower().replace(" ", "-") for heading in headings], (source, anchor)
