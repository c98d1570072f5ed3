"""The game's own client against the service as it is really run: two workers, PostgreSQL, TLS and another origin."""

import sys
import time

import httpx
import pytest

from spider.online.exchange import Failure
from spider.online.refusals import UNREACHABLE
from tests.online.device import Device, breaking_at
from tests.server.postgres import shared_postgres
from tests.server.proxy import running_proxy
from tests.server.service import spider_serve

PAGES = "https://name.github.io"


class Through:
    """The service as one device reaches it, from an address of its own on loopback."""

    def __init__(self, proxy, address, headers=None):
        self.url, trust = proxy
        self.now = time.time_ns() // 1_000_000
        transport = httpx.HTTPTransport(local_address=address, verify=trust)
        self.http = httpx.Client(transport=transport, headers={"Origin": PAGES, **(headers or {})}, timeout=60)


def as_a_browser(request, ask, device):
    """Reads an answer only if the service lets that origin send those headers."""
    http, url = device.service.http, device.service.url + request.path
    asking = {"Access-Control-Request-Method": request.method}
    if request.headers:
        asking["Access-Control-Request-Headers"] = ",".join(request.headers)
    allowed = http.options(url, headers=asking)
    return ask() if allowed.is_success and allowed.headers["Access-Control-Allow-Origin"] == PAGES else (0, "")


def why_not(device, password):
    with pytest.raises(Failure) as failed:
        device.sign_in(password=password)
    return failed.value.cause or failed.value.reason


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has more than one address on loopback.")
def test_two_workers_on_postgresql_behind_tls_for_a_site_on_another_origin():
    options = "--no-site", "--workers", 2, "--proxy", "127.0.0.1", "--origin", PAGES
    with (
        spider_serve(*options, SPIDER_DATABASE=shared_postgres().new_database()) as command,
        running_proxy(command.http.base_url.port) as proxy,
    ):
        phone, laptop = Device(Through(proxy, "127.0.0.2")), Device(Through(proxy, "127.0.0.3"))
        # It claims the laptop's address.
        stranger = Device(Through(proxy, "127.0.0.4", {"X-Forwarded-For": "127.0.0.3"}))
        elsewhere = Device(Through(proxy, "127.0.0.5", {"Origin": "https://other.example"}))
        for device in (phone, laptop, stranger, elsewhere):
            device.network = lambda request, ask, device=device: as_a_browser(request, ask, device)

        phone.choose("send_results", "on")
        win = phone.win()
        phone.store.finish_lesson("runs"), phone.deliver()
        # Either worker may be the one that is asked what became of the request.
        phone.network, direct = breaking_at("sign-up"), phone.network
        phone.sign_up()
        phone.network = direct
        # The workers count guesses together, by the address that the proxy saw.
        assert [why_not(stranger, "a guess") for _ in range(11)] == ["wrong_name_or_password"] * 10 + [
            "too_many_passwords"
        ]
        assert why_not(elsewhere, "a guess") == UNREACHABLE
        laptop.sign_in()
        assert laptop.store.records() == [win] and laptop.standings().own_game == win.id
        assert laptop.store.lessons_done() == {"runs"}
        laptop.delete(keep=False), phone.deliver()
        assert phone.state == "Deleted" and phone.standings().players == 0
        command.kill()
        assert why_not(laptop, "a guess") == UNREACHABLE
