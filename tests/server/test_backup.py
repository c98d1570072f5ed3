"""The commands for backing up and restoring, run as docs/service.md gives them."""

import os
import re
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from spider.builder.conda import conda_prefix
from tests.server.callers import PASSWORD, Caller, record, refused
from tests.server.released import fill_as_released
from tests.server.service import Service

MANUAL = (Path(__file__).parents[2] / "docs" / "service.md").read_text()
SQLITE = "sqlite=3.53.4"


def test_a_copy_from_an_older_release_is_restored_and_serves(database, request, tmp_path):
    if database.startswith("postgresql:"):
        postgres = request.getfixturevalue("postgres")
        kind, programs, restored = "PostgreSQL", postgres.programs, postgres.url("spider_restored")
    else:
        kind, programs, restored = "SQLite", conda_prefix("sqlite", SQLITE) / "bin", database

    def follow_manual(title):
        script = re.search(rf"(?s)# {title} {kind}\n(.*?)```", MANUAL)[1]
        variables = {"PATH": f"{programs}:{os.defpath}", "SPIDER_DATABASE": database, "RESTORED": restored}
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=variables, check=True)

    fill_as_released(database, "1")
    follow_manual("Back up")
    with closing(Service(database)) as service:
        Caller(service).sign_up("Bob")
        Caller(service).sign_in().sync(record())
    follow_manual("Restore")
    with closing(Service(restored)) as service:
        assert not service.dump()["sessions"]
        assert len(Caller(service).sign_in().games()) == 1
        refused(Caller(service).post("sign-in", name="Bob", password=PASSWORD), "wrong_password")


@pytest.mark.parametrize("title", ["Back up SQLite", "Back up PostgreSQL", "Restore SQLite", "Restore PostgreSQL"])
def test_no_command_runs_without_the_name_of_a_database(title, tmp_path):
    """Given an empty name, sqlite3 copies an empty database and reports success."""
    for command in re.search(rf"(?s)# {title}\n(.*?)```", MANUAL)[1].splitlines():
        ran = subprocess.run(["/bin/sh", "-c", command], cwd=tmp_path, env={"PATH": str(tmp_path)}, capture_output=True)
        assert re.search(rb"SPIDER_DATABASE|RESTORED", ran.stderr), command
