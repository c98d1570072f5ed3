"""The package, installed into a fresh environment outside the checkout."""

import re
import shutil
import subprocess
import sys
import urllib.request

import pytest

from spider.builder.commands import run
from spider.builder.paths import BUILDER, ROOT

PROJECT = ("pyproject.toml", "setup.py", "LICENSE", "README.md", "game", "builder", "server", "web")


def not_the_project(folder, names):
    return set(names) - set(PROJECT) if folder == str(ROOT) else {"__pycache__"}


def as_wheel(project):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", project.parent, project)
    return next(project.parent.glob("*.whl"))


def as_git_url(project):
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in ["init"], ["add", "."], ["commit", "--message=Everything"]:
        run("git", *settings, *command, cwd=project)
    return f"git+{project.as_uri()}"


def contents(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


@pytest.mark.parametrize("source", [as_wheel, as_git_url])
def test_an_installed_package_builds_and_serves_the_same_site_as_a_checkout(source, site_folder, tmp_path):
    project, venv = tmp_path / "project", tmp_path / "venv"
    shutil.copytree(ROOT, project, ignore=not_the_project)
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    install = ("install", "--no-compile", "--constraint", BUILDER / "pins" / "constraints.txt", source(project))
    run(sys.executable, "-m", "pip", "--python", venv / "bin" / "python", *install)
    shutil.rmtree(project)
    spider = venv / "bin" / "spider"

    assert "chance" in run(spider, "hint", "spider4-1", "--json", cwd=tmp_path)
    run(spider, "build", cwd=tmp_path)
    built, expected = contents(tmp_path / "dist" / "site"), contents(site_folder)
    assert sorted(built) == sorted(expected)
    assert [name for name in built if built[name] != expected[name]] == []

    command = [spider, "play", "--port=0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as playing:
        try:
            address = re.search(r"http://127.0.0.1:\d+/", playing.stdout.readline())[0]
            with urllib.request.urlopen(address) as page:
                assert page.read() == (site_folder / "index.html").read_bytes()
        finally:
            playing.terminate()
