"""What any request meets: limits on size and rate, proxies, origins, and bad input."""

import json
import socket

import pytest

from spider.server import standings
from spider.server.limits import Allowance, Limits
from spider.server.rates import address_of
from tests.server.callers import PASSWORD, Caller, accepted, record, refused
from tests.server.wins import winning_moves

JSON = {"Content-Type": "application/json"}
PAGES = "https://name.github.io"


def statuses(*callers):
    return [caller.get("health").status_code for caller in callers]


def test_a_large_body_is_refused_whether_or_not_it_states_its_length(front):
    front.configure(limits=Limits(body_bytes=1000))
    for content in (b" " * 1001, iter([b" " * 600] * 2)):
        assert "1,000 bytes" in refused(front.http.post("sign-in", content=content, headers=JSON), "too_large")


@pytest.mark.parametrize(("length", "status"), [(10**9, b"413"), (10, b"408")])
def test_a_body_that_never_comes_is_not_waited_for(front, length, status):
    front.configure(limits=Limits(body_seconds=0.05))
    with socket.create_connection(("127.0.0.1", front.port), timeout=60) as connection:
        connection.sendall(b"POST /api/v1/sign-in HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n" % length)
        assert connection.recv(1000).split()[1] == status


def test_the_rate_is_limited_and_recovers(front):
    front.configure(limits=Limits(requests=Allowance(3, 60)))
    caller = Caller(front)
    assert statuses(*[caller] * 3) == [200] * 3
    response = caller.get("health")
    assert "20 seconds" in refused(response, "too_often") and response.headers["Retry-After"] == "20"
    front.now += 20_000
    assert statuses(caller, caller) == [200, 429]


def test_results_sign_ups_and_downloads_have_limits_of_their_own(service):
    once = Allowance(1, 60)
    service.configure(limits=Limits(results=once, sign_ups=once, downloads=once))
    ada = Caller(service).sign_up()
    accepted(ada.finish()), accepted(ada.get("account/download"))
    assert "results" in refused(ada.finish(), "too_often")
    accepted(Caller(service).finish())
    assert "results" in refused(Caller(service).finish(), "too_often")
    assert "sign-ups" in refused(Caller(service).post("sign-up", name="Bob", password=PASSWORD), "too_often")
    assert "downloads" in refused(ada.get("account/download"), "too_often")


def test_behind_a_named_proxy_each_player_has_a_limit_that_they_cannot_dodge(front):
    front.configure(proxies=("127.0.0.1/32",), limits=Limits(requests=Allowance(1, 60)))
    forwarded = ["203.0.113.1", "203.0.113.2", "203.0.113.1", "198.51.100.77, 203.0.113.1"]
    assert statuses(*(Caller(front, address) for address in forwarded)) == [200, 200, 429, 429]


@pytest.mark.parametrize("proxies", [(), ("192.0.2.0/24",)])
def test_nobody_else_is_believed_about_their_address(front, proxies):
    front.configure(proxies=proxies, limits=Limits(requests=Allowance(1, 60)))
    assert statuses(Caller(front, "203.0.113.1"), Caller(front, "203.0.113.2")) == [200, 429]


def test_one_ipv6_household_is_one_address():
    hosts = ["2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1", "::ffff:203.0.113.1"]
    found = [address_of({"client": (host, 1)}) for host in hosts]
    assert found == ["2001:db8::/64", "2001:db8::/64", "2001:db8:0:1::/64", "203.0.113.1"]


def test_only_the_named_origins_may_read_answers_refusals_included(front):
    front.configure(origins=(PAGES,))
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,spider-player"}
    for origin, allowed in ((PAGES, PAGES), (f"{PAGES}.example.org", None), ("null", None)):
        preflight = front.http.options("account/sync", headers={"Origin": origin, **asking})
        refusal = front.http.get("account/download", headers={"Origin": origin})
        assert [reply.headers.get("Access-Control-Allow-Origin") for reply in (preflight, refusal)] == [allowed] * 2


def test_answers_are_never_cached_and_wrong_addresses_are_explained(front):
    responses = [front.http.get(path) for path in ("health", "nothing", "sign-in")]
    refused(responses[1], "not_found"), refused(responses[2], "wrong_method")
    assert {response.headers["Cache-Control"] for response in responses} == {"no-store"}


def test_a_monitor_may_ask_for_health_with_head(front):
    assert front.http.head("health").status_code == 200


def test_bad_input_is_refused_in_words_and_never_repeated(service):
    ada = Caller(service).sign_up()
    sound = {
        "sign-up": {"name": "Bob", "password": PASSWORD, "listed": True},
        "sign-in": {"name": "Ada", "password": PASSWORD},
        "recover": {"name": "Ada", "recovery_code": "ABCDE", "new_password": PASSWORD},
        "account/sync": {"cursor": 0, "games": [record().write()], "settings": '{"version":1,"chosen":{}}'},
        "days/2027-01-10/results": {"game": "A" * 11, "moves": winning_moves(), "assisted": False},
    }
    odd = [-1, 2**70, 1.5, "", "\0", "\ud800" * 12, "x" * 3000, [None], ["\ud800"], {"a": 1}, "-" * 11 + "\n"]
    whole = [b"", b"{", b"[]", b"null", b"\xff\xfe", b"[" * 100_000, b"9" * 5000]
    for route, body in sound.items():
        changed = [json.dumps({**body, name: value}).encode() for name in body for value in odd]
        for content in changed + whole:
            response = service.http.post(route, content=content, headers={**ada.headers, **JSON})
            assert 400 <= response.status_code < 500, (route, content[:200], response.text)
            assert PASSWORD not in response.text and len(response.json()["message"]) < 200


def test_a_fault_is_logged_and_not_shown(front, monkeypatch, caplog):
    monkeypatch.setattr(standings, "check_begun", lambda *_: 1 / 0)
    assert "division" not in refused(Caller(front).get("days/2027-01-10"), "fault")
    assert "ZeroDivisionError" in caplog.text


def test_the_service_outlives_its_database(services, postgres, caplog):
    service = services("postgresql").reset()
    ada = Caller(service).sign_up()
    postgres.stop()
    try:
        refused(ada.finish(), "unavailable")
    finally:
        postgres.start()
    assert ada.finish().status_code == 201
    assert "database failed" in caplog.text and service.database.url.password not in caplog.text
