"""Players as the API sees them."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor

from spider.history import log
from spider.history.record import PLAYING, Record, new_id
from spider.rules.days import date_of
from spider.rules.notation import parse_actions
from tests.server.wins import DAY, winning_moves

PASSWORD = "correct horse battery"


class Caller:
    def __init__(self, service, address=None):
        self.service = service
        self.headers = {"Spider-Player": secrets.token_hex(16)}
        if address:
            self.headers["X-Forwarded-For"] = address

    def get(self, path):
        return self.service.http.get(path, headers=self.headers)

    def post(self, path, **body):
        return self.service.http.post(path, json=body, headers=self.headers)

    def finish(self, score=None, day=DAY, **body):
        if "moves" not in body:
            body["moves"] = winning_moves(score, day)
        return self.post(f"days/{date_of(day)}/results", **{"game": new_id(), **body})

    def standings(self, day=DAY):
        return accepted(self.get(f"days/{date_of(day)}"))

    def enter(self, path, **body):
        session = accepted(self.post(path, **body))
        self.token, self.code = session["token"], session["recovery_code"]
        self.headers["Authorization"] = f"Bearer {self.token}"
        return self

    def sign_up(self, name="Ada", password=PASSWORD, **body):
        return self.enter("sign-up", name=name, password=password, **body)

    def sign_in(self, name="Ada", password=PASSWORD):
        return self.enter("sign-in", name=name, password=password)

    def sync(self, *records, cursor=0, **body):
        games = [record.write() for record in records]
        return self.post("account/sync", cursor=cursor, games=games, **body)

    def games(self):
        return accepted(self.sync())["games"]

    @property
    def signed_in(self):
        return self.sync().status_code != 401


def accepted(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refused(response, code):
    """Returns the message."""
    assert not response.is_success and response.json()["error"] == code, response.text
    return response.json()["message"]


def record(moves="D", game=None, touched=1000):
    actions = parse_actions(moves)
    return Record(game or new_id(), "spider1-7", PLAYING, 1000, touched, steps=len(actions), log=log.pack(actions))


def at_once(*actions):
    """Their results, in order."""
    start = threading.Barrier(len(actions))

    def racing(action):
        start.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(racing, actions))
