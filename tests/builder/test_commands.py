"""What `./build.sh`, `spider build` and `spider play` say when they cannot go on."""

import shutil
import socket
import subprocess

import pytest

from spider.builder import checks, site
from spider.builder.errors import BuildError
from spider.builder.imports import standard_imports
from spider.builder.paths import ROOT
from spider.builder.programs import run
from spider.cli import main


@pytest.fixture
def refusal(capsys):
    def refusal(*arguments):
        return main([*map(str, arguments)]), capsys.readouterr().err

    return refusal


def test_a_busy_port_is_found_before_anything_is_built(refusal, empty_cache):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = f"spider: Cannot serve on port {port} (another program is using it); choose another with --port.\n"
        assert refusal("play", "--port", port) == (1, said)
    assert not empty_cache.exists()


@pytest.mark.parametrize("port", ["65536", "-1", "http", ""])
def test_a_port_must_be_one(port, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", f"--port={port}"])
    assert "is not a port" in capsys.readouterr().err


def test_a_missing_tool_is_named(refusal, monkeypatch):
    monkeypatch.setattr(site, "build_site", lambda *_: run("/nowhere/emcc"))
    assert refusal("build") == (1, "spider: The build needs the program emcc, which is not installed.\n")


def test_an_interruption_says_that_the_build_will_carry_on(refusal, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(site, "build_site", interrupt)
    assert refusal("build") == (130, "spider: Interrupted. The next build carries on from here.\n")


@pytest.mark.parametrize("option", ["--service", "--address"])
@pytest.mark.parametrize("address", ["example.org", "https://example.org/?a", "https://example.org; script-src *"])
def test_an_address_that_could_break_the_page_is_refused(refusal, option, address, tmp_path):
    status, said = refusal("build", "--out", tmp_path, option, address)
    assert status == 2 and "must look like https://example.org/path/" in said


def test_a_folder_with_someone_elses_files_is_left_alone(refusal, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "diary.txt").write_text("mine")
    status, said = refusal("build", "--out", tmp_path)
    assert status == 1 and "holds files that no build wrote" in said
    assert (tmp_path / "site" / "diary.txt").read_text() == "mine"


def test_a_syntax_error_in_the_game_names_its_line():
    with pytest.raises(BuildError, match=r"^game/spider/app.py, line 2: "):
        standard_imports({"spider/app.py": b"import re\ndef"})


def test_a_folder_that_cannot_be_written_is_named(refusal, tmp_path):
    (tmp_path / "a file").touch()
    status, said = refusal("build", "--out", tmp_path / "a file" / "dist")
    assert status == 1 and said.endswith(f"Could not write to {tmp_path}/a file/dist: Not a directory.\n")


def test_an_unknown_check_lists_the_real_ones(capsys):
    assert checks.main(["rough"]) == 2
    assert "There is no check 'rough'; choose from ruff, mypy" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("python", "said"),
    [
        ("exit 1", "Python 3.11 or newer is needed, and none is on the PATH."),
        ('[ "$1" = -c ]', "Python could not make an environment; on Debian and Ubuntu, install python3-venv."),
        ("exit 0", "pip could not install the Python packages, for the reason above."),
    ],
    ids=["too old", "without venv", "without pip"],
)
def test_build_sh_says_what_python_lacks(tmp_path, python, said):
    for name in "build.sh", "pyproject.toml", "builder/pins/constraints.txt":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for tool in "bash", "cat", "dirname":
        (tmp_path / tool).symlink_to(shutil.which(tool))
    (tmp_path / "python3").write_text(f"#!/bin/sh\n{python}\n")
    (tmp_path / "python3").chmod(0o755)
    done = subprocess.run([tmp_path / "build.sh", "play"], env={"PATH": tmp_path}, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.endswith(f"build.sh: {said}\n")


def test_build_sh_lists_its_commands_after_a_wrong_one():
    done = subprocess.run([ROOT / "build.sh", "ply"], capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith('build.sh: There is no command "ply".') and "  play " in done.stderr
