"""`spider serve` as its own process."""

import socket
import threading
import time
from contextlib import closing, suppress

import httpx
import pytest
import uvicorn

from spider.cli import main
from spider.rules.days import day_at
from spider.server import run, tables
from spider.server.config import Config, parse_origin
from spider.server.database import Database
from tests.server import postgres as postgresql
from tests.server.callers import PASSWORD, Caller, accepted, record
from tests.server.service import spider_serve


def test_it_needs_no_set_up_and_serves_the_site_beside_the_api(tmp_path):
    (tmp_path / "site/assets").mkdir(parents=True)
    for name in ("site/index.html", "site/assets/game-0123456789ab.zip", "private"):
        (tmp_path / name).write_text(name)
    with spider_serve("--site", tmp_path / "site", HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path)) as command:
        page, asset = command.http.get(command.url), command.http.get(f"{command.url}assets/game-0123456789ab.zip")
        assert (page.text, page.headers["Cache-Control"]) == ("site/index.html", "no-cache")
        assert "immutable" in asset.headers["Cache-Control"]
        assert command.http.get(f"{command.url}%2e%2e/private").status_code == 404
        assert command.http.get("nothing").json()["error"] == "not_found"
        assert Caller(command).sign_up().signed_in
        said = command.stop()
    (file,) = tmp_path.rglob("*.sqlite3")
    assert b"$argon2id$v=19$m=19456,t=2,p=1$" in file.read_bytes()
    assert str(file) in said and file.stat().st_mode & 0o077 == 0


def test_acknowledged_writes_survive_a_kill_and_no_secret_is_logged(database):
    today, games, results = day_at(time.time_ns() // 1_000_000), [], []
    with spider_serve("--no-site", "--proxy", "127.0.0.1", SPIDER_DATABASE=database) as command:
        ada = Caller(command).sign_up()

        def write_until_killed():
            with suppress(httpx.TransportError):
                while True:
                    if ada.sync(game := record()).is_success:
                        games.append(game.write())
                    if (response := Caller(command).finish(day=today)).is_success:
                        results.append(response.json()["game"])

        writers = [threading.Thread(target=write_until_killed) for _ in range(4)]
        for writer in writers:
            writer.start()
        while min(len(games), len(results)) < 12:
            assert all(writer.is_alive() for writer in writers)
            time.sleep(0.01)
        command.kill()
        for writer in writers:
            writer.join()

    with spider_serve("--no-site", "--log-requests", "--workers", 1, "--database", database) as ada.service:
        assert set(games) <= set(ada.games())
        with closing(Database(database)) as opened, opened.reading() as connection:
            stored = {row.game for row in connection.execute(tables.results.select())}
        assert set(results) <= stored and ada.standings(today)["players"] == len(stored)
        ada.post("sign-in", name=None, password=PASSWORD)
        accepted(ada.post("recover", name="Ada", recovery_code=ada.code, new_password=PASSWORD))
        said = ada.service.stop()
    secrets = (PASSWORD, ada.token, ada.code, ada.headers["Spider-Player"], postgresql.PASSWORD)
    assert "POST /api/v1/recover" in said and not any(secret in said for secret in secrets)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--origin *", "not an origin"),
        ("--origin https://name.github.io/spider/", "no path"),
        ("--proxy everyone", "not a proxy"),
        ("--proxy 0.0.0.0/0", "every caller"),
        ("--database mysql://me:secret@127.0.0.1/spider", "postgresql://"),
        ("--database postgresql://me:secret@127.0.0.1:{closed}/spider", "cannot be used"),
        ("--database {folder}/missing/file", "cannot be made"),
        ("--database {folder}/text", "not a database"),
        ("--site {folder}", "no index.html"),
        ("--port {taken}", "in use"),
    ],
)
def test_a_fault_in_the_set_up_is_explained(arguments, cause, tmp_path, capsys):
    (tmp_path / "text").write_text("Some other file. " * 100)
    with socket.create_server(("127.0.0.1", 0)) as taken, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        arguments = arguments.format(folder=tmp_path, taken=taken.getsockname()[1], closed=closed.getsockname()[1])
        assert main(["serve", "--port", "0", "--database", str(tmp_path / "db"), *arguments.split()])
    said = capsys.readouterr().err
    assert cause in said and "secret" not in said


def test_an_origin_is_written_as_a_browser_writes_it():
    assert parse_origin("HTTPS://Name.GitHub.io:443/") == "https://name.github.io"


def test_an_idle_connection_outlasts_the_two_minutes_for_which_caddy_reuses_it(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, _: started.append(server.config))
    monkeypatch.setattr(uvicorn.Config, "configure_logging", lambda _: None)
    with run.listen("127.0.0.1", 0) as listener:
        run.serve(Config(str(tmp_path / "db")), listener)
    assert started[0].timeout_keep_alive > 120
