import os
import subprocess
import sys
import sysconfig

import pytest
from click.shell_completion import ShellComplete

from shutbox import Rules
from shutbox.cli import main
from shutbox.storage.rulebook import Rulebook


@pytest.fixture(autouse=True)
def rules_and_files(home, tmp_path, monkeypatch):
    Rulebook(pytest.fail).save("Kim's rules", Rules(tiles=7))
    (home / "rules/broken.toml").write_bytes(b"tiles = 99")
    (tmp_path / "kitchen.toml").touch()
    (tmp_path / "kitchen.txt").touch()
    (tmp_path / "kits").mkdir()
    monkeypatch.chdir(tmp_path)


def offered(before, typed):
    items = ShellComplete(main, {}, "shutbox", "_SHUTBOX_COMPLETE").get_completions(before.split(), typed)
    return [item.value if item.type == "plain" else f"<{item.type}>" for item in items]


@pytest.mark.parametrize("before", ["play --rules", "odds --rules", "compare", "compare classic", "compare --rules"])
def test_presets_saved_rules_and_files_are_offered_quietly(before, capsys):
    assert offered(before, "ki") == ["kids", "kim's-rules", "kitchen.toml", "kits/"]
    assert offered(before, "Kim") == ["kim's-rules"]
    assert offered(before, "kits/") == ["<file>"]
    assert capsys.readouterr() == ("", "")


def test_an_unusable_data_folder_still_offers_the_presets(monkeypatch):
    monkeypatch.setenv("SHUTBOX_HOME", "~nosuchuser/y")
    assert offered("compare", "kn") == ["knockout"]


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Bash 4.4.")
def test_what_bash_inserts_can_be_run(monkeypatch):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    script = """
        eval "$(_SHUTBOX_COMPLETE=bash_source shutbox)"
        COMP_WORDS=(shutbox rules --rules kim) COMP_CWORD=3
        _shutbox_completion shutbox
        eval "shutbox rules --rules ${COMPREPLY[0]}"
    """
    printed = subprocess.run(["bash", "-c", script], capture_output=True, timeout=60).stdout
    assert printed.startswith(b"Shut the Box: Kim's rules\n")
