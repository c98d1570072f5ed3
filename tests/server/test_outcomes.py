"""Changes to an account that are repeated, late, or never answered."""

import secrets
from functools import partial

import pytest

from spider.history.record import new_id
from spider.server import tables
from tests.server.callers import PASSWORD, Caller, accepted, at_once, refused

NEW_PASSWORD = "another long password"


def changes(ada):
    return {
        "sign-up": {"name": "Bob", "password": PASSWORD},
        "sign-in": {"name": "Ada", "password": PASSWORD},
        "account/recovery-code": {"password": PASSWORD},
        "account/password": {"password": PASSWORD, "new_password": NEW_PASSWORD},
        "recover": {"name": "Ada", "recovery_code": ada.code, "new_password": NEW_PASSWORD},
        "account/sign-out-everywhere": {},
        "account/delete": {"password": PASSWORD},
    }


def test_a_change_that_is_sent_again_is_made_once_and_answered_alike(service):
    ada = Caller(service).sign_up()
    for route in ("sign-up", "sign-in", "recover", "account/recovery-code", "account/password"):
        body = changes(ada)[route] | ({"new_password": PASSWORD} if route == "recover" else {})
        send = partial(ada.post, route, key=(key := secrets.token_hex(16)), **body)
        first, racing = map(accepted, at_once(send, send))
        before = service.dump()
        assert first == racing == accepted(send()) and service.dump() == before
        outcome = accepted(Caller(service).post("outcome", key=key))
        assert outcome["done"] and (first or {}).items() <= outcome.items()
        assert not any(secret and secret in str(before) for secret in (key, outcome["token"], outcome["recovery_code"]))
        if route == "recover":
            ada.headers["Authorization"] = f"Bearer {first['token']}"


def test_a_change_that_was_said_not_to_have_happened_never_does(service):
    ada = Caller(service).sign_up()
    before = [service.rows(table) for table in (tables.accounts, tables.sessions)]
    for route, body in changes(ada).items():
        key = secrets.token_hex(16)
        assert accepted(ada.post("outcome", key=key))["done"] is False
        refused(ada.post(route, key=key, **body), "called_off")
    assert [service.rows(table) for table in (tables.accounts, tables.sessions)] == before


@pytest.mark.parametrize("route", ["account/sign-out-everywhere", "account/delete"])
def test_the_outcome_outlives_the_token(front, route):
    ada, key = Caller(front).sign_up(), secrets.token_hex(16)
    accepted(ada.post(route, key=key, **changes(ada)[route]))
    outcome = accepted(Caller(front).post("outcome", key=key))
    assert (outcome["done"], outcome["token"], outcome["recovery_code"]) == (True, None, None)


def test_a_late_copy_of_a_sign_up_does_not_bring_a_deleted_account_back(front):
    key = secrets.token_hex(16)
    ada = Caller(front).sign_up(key=key)
    exists = partial(Caller(front).get, f"accounts/{accepted(ada.sync())['account']['id']}")
    assert accepted(exists()) == {"exists": True}
    accepted(ada.post("account/delete", password=PASSWORD))
    refused(Caller(front).post("sign-up", name="Ada", password=PASSWORD, key=key), "signed_out")
    assert accepted(exists()) == {"exists": False} and not front.rows(tables.accounts)


def test_a_deleted_accounts_result_is_not_taken_again(service):
    ada, game = Caller(service).sign_up(), new_id()
    ada.finish(game=game), ada.post("account/delete", password=PASSWORD)
    again = Caller(service).finish(game=game)
    refused(again, "day_closed")
    assert again.json()["reason"] == "withdrawn" and game not in str(service.dump())
