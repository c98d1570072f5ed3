"""With answers dropped, delayed and repeated, the device says what really happened to the account."""

import pytest

from spider.online.changes import NOT_DONE, NOT_KNOWN
from spider.online.exchange import OVERTAKEN, UNREACHABLE, Failure
from spider.server import tables
from spider.server.credentials import recovery_digest
from tests.online.device import Device, breaking_at, down, losing_replies, repeating, working
from tests.server.callers import PASSWORD, Caller

NEW_PASSWORD = "another long password"
# The state that each leads to.
CHANGES = {
    "sign-up": "SignedIn",
    "recover": "SignedIn",
    "password": "SignedIn",
    "recovery-code": "SignedIn",
    "sign-out-everywhere": "Guest",
    "delete": "Guest",
}


class Change:
    def __init__(self, device, kind):
        self.device, self.kind = device, kind
        device.play(deal="spider1-1")
        if kind == "recover":
            self._code = Caller(device.service).sign_up().code
        elif kind != "sign-up":
            device.sign_up(), device.account.code_kept()
        self._before = device.state, self._secrets()

    def _secrets(self):
        accounts, sessions = map(self.device.service.rows, (tables.accounts, tables.sessions))
        return [(row.password_hash, row.recovery_hash) for row in accounts], [row.token_hash for row in sessions]

    def ask(self):
        account, do = self.device.account, self.device.do
        return {
            "sign-up": lambda: do(account.sign_up, "Ada", PASSWORD, listed=False, bring=True),
            "recover": lambda: do(account.recover, "Ada", self._code, NEW_PASSWORD, bring=True),
            "password": lambda: do(account.change_password, PASSWORD, NEW_PASSWORD),
            "recovery-code": lambda: do(account.replace_recovery_code, PASSWORD),
            "sign-out-everywhere": lambda: do(account.sign_out_everywhere),
            "delete": lambda: do(account.delete, PASSWORD, keep=True),
        }[self.kind]()

    def fails(self):
        with pytest.raises(Failure) as failed:
            self.ask()
        return failed.value.reason

    def check_made(self):
        device = self.device
        assert not device.deliver() and device.state == CHANGES[self.kind] and self._secrets() != self._before[1]
        assert device.deals == (set() if self.kind == "sign-out-everywhere" else {"spider1-1"})
        if self.kind in ("sign-up", "recover", "recovery-code"):
            assert recovery_digest(device.account.recovery_code) == self._secrets()[0][0][1]

    def check_not_made(self):
        assert (self.device.state, self._secrets()) == self._before and self.device.deals == {"spider1-1"}


@pytest.fixture(params=CHANGES)
def change(request, phone):
    return Change(phone, request.param)


def test_a_lost_answer_is_found_out_at_once(phone, change):
    phone.network = breaking_at(change.kind)
    assert change.ask().kind == change.kind
    change.check_made()
    assert not phone.news


def test_a_request_that_arrives_twice_is_answered_truly(phone, change):
    phone.network = repeating
    assert change.ask().kind == change.kind
    change.check_made()


def test_an_outcome_that_is_not_known_is_found_out_after_a_reload(phone, change):
    phone.network = breaking_at(change.kind, then=down)
    assert change.fails() == NOT_KNOWN and phone.reload().start().state == "Unsure"
    assert PASSWORD not in str(phone.storage.items)
    phone.network = working
    while not phone.news:
        phone.ring()
    change.check_made()
    assert phone.news == [(change.kind, True)]


def test_a_request_that_is_said_to_have_failed_does_nothing_when_it_arrives_late(phone, change):
    late = []
    phone.network = breaking_at(change.kind, lambda request, ask: late.append(ask) or down(request, ask))
    assert change.fails() == NOT_DONE and late[0]()[0] == 409
    change.check_not_made()


def test_offline_nothing_is_left_in_doubt(phone, change):
    phone.network = down
    assert change.fails() == UNREACHABLE
    change.check_not_made()


@pytest.mark.parametrize("kind", ["sign-up", "recover", "delete"])
@pytest.mark.parametrize("fault", [down, losing_replies])
def test_trying_again_while_unsure_makes_the_change_once(phone, kind, fault):
    change = Change(phone, kind)
    phone.network = breaking_at(kind, fault, then=down)
    assert change.fails() == NOT_KNOWN
    phone.network = working
    assert change.ask().kind == kind
    change.check_made()


def test_a_sign_in_whose_answer_is_lost_does_not_happen_later_to_somebody_else(service, phone):
    Caller(service).sign_up()
    phone.network = breaking_at("sign-in", then=down)
    with pytest.raises(Failure):
        phone.sign_in()
    phone.network = working
    assert phone.reload().start().state == "Guest"


def test_a_second_tab_that_finds_out_first_leaves_both_in_the_same_state(service, phone):
    tabs = []

    def slow(request, ask):
        reply = ask()
        tabs.append(Device(service, phone.storage).start())
        return reply

    phone.network = breaking_at("sign-up", slow)
    with pytest.raises(Failure) as failed:
        phone.sign_up()
    phone.account.follow()
    assert failed.value.reason == OVERTAKEN and tabs[0].news == [("sign-up", True)]
    assert phone.account.session == tabs[0].account.session and phone.account.recovery_code
