"""Many players at one address, requests that meet, and a database that fills."""

import secrets
import threading
from functools import partial

from spider.rules.days import DAY_MS
from spider.server import room, sync, tables
from spider.server.limits import Allowance, Limits
from tests.server.callers import PASSWORD, Caller, accepted, at_once, record, refused


def held(monkeypatch, module, name):
    """Makes the first call wait. Returns the events for its beginning and its release."""
    began, released, function = threading.Event(), threading.Event(), getattr(module, name)

    def waiting(*arguments):
        if not began.is_set():
            began.set()
            assert released.wait(30)
        return function(*arguments)

    monkeypatch.setattr(module, name, waiting)
    return began, released


def test_a_school_signs_up_and_plays_from_one_address(front):
    front.configure(limits=Limits(requests=Allowance(300, 60)))
    pupils = []
    for first in range(0, 300, 30):
        pupils += at_once(*(partial(Caller(front).sign_up, f"Pupil {n}") for n in range(first, first + 30)))
    refused(Caller(front).get("health"), "too_often")
    assert all(pupil.sync(record()).is_success for pupil in pupils[::10])


def test_right_passwords_that_come_together_are_no_guesses(front):
    front.configure(limits=Limits(guesses_from_address=Allowance(2, 900)))
    Caller(front).sign_up()
    assert all(caller.signed_in for caller in at_once(*(Caller(front).sign_in for _ in range(6))))


def test_a_sign_in_that_is_refused_as_busy_is_no_guess(front):
    Caller(front).sign_up()
    front.configure(limits=Limits(queue_length=0))
    before = front.dump()
    refused(Caller(front).post("sign-in", name="Ada", password=PASSWORD), "unavailable")
    assert front.dump() == before


def test_an_account_has_a_rate_of_its_own_and_a_false_token_has_none(front):
    ada, forged = Caller(front).sign_up(), Caller(front)
    front.configure(limits=Limits(requests=Allowance(1, 60)))
    assert [ada.sync().status_code for _ in range(2)] == [200, 429]
    for status in (401, 429):
        forged.headers["Authorization"] = f"Bearer {secrets.token_hex(16)}"
        assert forged.sync().status_code == status


def test_who_asks_is_checked_first_and_then_the_counts(front):
    refused(Caller(front).post("account/sync", cursor=0, games=[1] * 300_000), "signed_out")
    ada = Caller(front).sign_up()
    assert "games.0" in refused(ada.post("account/sync", cursor=0, games=[1] * 300_000), "malformed")
    assert "lists" in refused(ada.post("account/sync", cursor=0, games=[[]] * 200_000), "malformed")
    refused(ada.post("account/sync", cursor=0, games=["damaged"] * 5001), "too_large")


def test_others_write_while_a_sync_merges_and_what_they_wrote_is_kept(service, monkeypatch):
    ada, game = Caller(service).sign_up(), record().id
    began, released = held(monkeypatch, sync, "merge")
    slow, quick = record("D D", game), record("D U", game)

    def overtake():
        assert began.wait(30)
        accepted(ada.sync(quick))
        released.set()

    accepted(at_once(partial(ada.sync, slow), overtake)[0])
    assert sorted(ada.games()) == sorted([slow.write(), quick.write()])


def test_one_request_cannot_name_more_than_can_be_merged_quickly(service):
    service.configure(limits=Limits(sync_characters=1000))
    ada, games = Caller(service).sign_up(), [record("D U " * 150), record("D U " * 150)]
    accepted(ada.sync(*games))
    refused(ada.sync(*(record("D D", game.id) for game in games)), "too_large")
    accepted(ada.sync(record("D D", games[0].id)))


def test_a_full_database_takes_nothing_new_and_still_serves_and_deletes(service):
    ada, game = Caller(service).sign_up(), record()
    ada.sync(game)
    with service.database.reading() as connection:
        service.configure(limits=Limits(database_bytes=service.database.size(connection) + 50_000))
    moves = " ".join(f"{secrets.randbelow(9) + 1}-10:{secrets.randbelow(13) + 1}" for _ in range(40_000))
    accepted(ada.sync(large := record(moves)))
    for response in (ada.sync(record()), ada.finish(), ada.post("sign-up", name="Bob", password=PASSWORD)):
        assert "is full" in refused(response, "service_full")
    assert Caller(service).sign_in().games() == [game.write(), large.write()]
    accepted(ada.post("account/delete", password=PASSWORD))


def test_what_has_lapsed_is_removed_and_nothing_else(service):
    ada, bob = Caller(service).sign_up(), Caller(service).sign_up("Bob", key="k" * 32)
    (
        ada.sync(record(), items=["1,lesson,runs"]),
        ada.finish(),
        bob.finish(),
        bob.post("account/delete", password=PASSWORD),
    )
    before = service.dump()
    room.remove_lapsed(service.database, service.now)
    assert service.dump() == before and all(before.values())
    room.remove_lapsed(service.database, service.now + 90 * DAY_MS)
    assert {name for name, rows in service.dump().items() if rows} == {
        "accounts",
        "games",
        "items",
        "results",
        "tallies",
    }


def test_a_deletion_that_was_cut_short_is_finished(service, monkeypatch):
    ada = Caller(service).sign_up()
    ada.sync(*(record() for _ in range(450)))
    with monkeypatch.context() as patch:
        patch.setattr(room, "remove_deleted", lambda *_: None)
        accepted(ada.post("account/delete", password=PASSWORD))
    assert "Ada" not in str(service.dump()) and not ada.signed_in
    assert Caller(service).sign_up().games() == []
    room.remove_lapsed(service.database, service.now)
    assert len(service.rows(tables.accounts)) == 1 and not service.rows(tables.games)
