"""The package, installed into a fresh environment outside the checkout."""

import re
import shutil
import subprocess
import sys
import urllib.request
from importlib import metadata

from packaging.requirements import Requirement

from spider.builder.paths import ROOT
from spider.builder.programs import run

PROJECT = ("pyproject.toml", "setup.py", "LICENSE", "README.md", "game", "builder", "server", "web")


def not_the_project(folder, names):
    return set(names) - set(PROJECT) if folder == str(ROOT) else {"__pycache__"}


def as_git_url(project):
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in ["init"], ["add", "."], ["commit", "--message=Everything"]:
        run("git", *settings, *command, cwd=project)
    return f"git+{project.as_uri()}"


def lend_dependencies(name, into):
    """Links in what the package declares that it needs, and no more, from the environment that runs the tests."""
    for requirement in map(Requirement, metadata.requires(name) or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            lent = metadata.distribution(requirement.name)
            assert lent.version in requirement.specifier
            for top in {file.parts[0] for file in lent.files} - {"..", "__pycache__"}:
                if not (into / top).exists():
                    (into / top).symlink_to(lent.locate_file(top))
            lend_dependencies(requirement.name, into)


def contents(site):
    return {path.relative_to(site): path.read_bytes() for path in site.rglob("*") if path.is_file()}


def test_a_wheel_made_from_a_git_url_builds_and_serves_the_same_site_as_a_checkout(site_folder, tmp_path):
    project, venv = tmp_path / "project", tmp_path / "venv"
    shutil.copytree(ROOT, project, ignore=not_the_project)
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, as_git_url(project))
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(*pip, "--python", venv / "bin" / "python", "install", "--no-compile", "--no-deps", *tmp_path.glob("*.whl"))
    lend_dependencies("spider-solitaire", next(venv.glob("lib/*/site-packages")))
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
