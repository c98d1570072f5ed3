"""An answer belongs to the form that asked for it, however it is dropped, delayed or repeated."""

from dataclasses import replace

import pytest

from spider.online.changes import (
    NOT_CONFIRMED,
    NOT_DONE,
    ChangePassword,
    Delete,
    Recover,
    ReplaceCode,
    SignIn,
    SignOutEverywhere,
    SignUp,
)
from spider.online.exchange import Failure
from spider.online.refusals import OVERTAKEN, UNREACHABLE
from spider.server import tables
from spider.server.credentials import recovery_digest
from tests.online.device import Device, breaking_at, down, losing_replies, repeating, working
from tests.server.callers import PASSWORD, Caller

NEW_PASSWORD, THIRD_PASSWORD = "another long password", "a third long password"
# By the end of its route: each change, and the state that it leads to.
CHANGES = {
    "sign-up": (SignUp("Ada", NEW_PASSWORD, bring=True), "SignedIn"),
    "sign-in": (SignIn("Ada", PASSWORD, bring=True), "SignedIn"),
    "recover": (Recover("Ada", "", NEW_PASSWORD, bring=True), "SignedIn"),
    "password": (ChangePassword(PASSWORD, NEW_PASSWORD), "SignedIn"),
    "recovery-code": (ReplaceCode(PASSWORD), "SignedIn"),
    "sign-out-everywhere": (SignOutEverywhere(), "Guest"),
    "delete": (Delete(PASSWORD, keep=True), "Guest"),
}


class Form:
    """Filled in, on a device that has one game."""

    def __init__(self, device, route):
        self.device, self.route = device, route
        self.change, self._leads_to = CHANGES[route]
        device.play(deal="spider1-1")
        if route == "recover":
            self.change = replace(self.change, recovery_code=Caller(device.service).sign_up().code)
        elif route == "sign-in":
            Caller(device.service).sign_up()
        elif route != "sign-up":
            device.sign_up(), device.account.code_kept(), device.settle()
        self._state, self._secrets_before = device.state, self._secrets()

    def _secrets(self):
        accounts, sessions = map(self.device.service.rows, (tables.accounts, tables.sessions))
        return [(row.password_hash, row.recovery_hash) for row in accounts], [row.token_hash for row in sessions]

    def send(self):
        return self.device.submit(self.change)

    def fails(self):
        with pytest.raises(Failure) as failed:
            self.send()
        return failed.value.reason

    def send_and_lose_the_answer(self):
        self.device.network = breaking_at(self.route, then=down)
        assert self.fails() == NOT_CONFIRMED
        self.device.network = working

    def check_made(self):
        device = self.device
        assert not device.deliver() and device.state == self._leads_to and self._secrets() != self._secrets_before
        assert device.deals == (set() if self.route == "sign-out-everywhere" else {"spider1-1"})
        if self.route in ("sign-up", "recover", "recovery-code"):
            assert recovery_digest(device.account.recovery_code) == self._secrets()[0][0][1]

    def check_not_made(self):
        assert (self.device.state, self._secrets()) == (self._state, self._secrets_before)
        assert self.device.deals == {"spider1-1"}


@pytest.fixture(params=CHANGES)
def form(request, phone):
    return Form(phone, request.param)


def test_a_lost_answer_is_found_out_while_the_form_waits(phone, form):
    phone.network = breaking_at(form.route)
    form.send(), form.check_made()
    assert not phone.news


def test_a_request_that_arrives_twice_is_answered_truly(phone, form):
    phone.network = repeating
    form.send(), form.check_made()


@pytest.mark.parametrize("fault", [down, losing_replies])
def test_pressing_again_with_the_same_values_makes_the_change_once(phone, form, fault):
    phone.network = breaking_at(form.route, fault, then=down)
    assert form.fails() == form.fails() == NOT_CONFIRMED
    phone.network = working
    form.send(), form.check_made()


def test_a_request_that_is_said_to_have_failed_does_nothing_when_it_arrives_late(phone, form):
    late = []
    phone.network = breaking_at(form.route, lambda request, ask: late.append(ask) or down(request, ask))
    assert form.fails() == NOT_DONE and late[0]()[0] == 409
    form.check_not_made()


def test_offline_nothing_is_left_in_doubt(phone, form):
    phone.network = down
    assert form.fails() == UNREACHABLE and not phone.account.abandon()
    form.check_not_made()


def until_sent(device, form):
    """Returns the list that its answer would come into."""
    answers = []
    device.account.submit(form.change, answers.append)
    while not device.out[0][0].path.endswith(form.route):
        device.answer()
    return answers


def test_closing_the_form_calls_off_a_request_that_is_still_on_its_way(phone, form):
    answers = until_sent(phone, form)
    assert phone.account.abandon() == form.change
    phone.answer(1), phone.settle()
    form.check_not_made()
    assert not answers


def test_an_answer_that_comes_after_the_form_has_closed_changes_nothing_on_the_device(phone, form):
    before = dict(phone.storage.items)
    answers = until_sent(phone, form)
    phone.account.abandon(), phone.settle()
    assert not answers and phone.storage.items == before


@pytest.mark.parametrize("route", ["sign-up", "sign-in", "recover"])
@pytest.mark.parametrize("leave", [Device.reload, lambda device: device.account.abandon()])
def test_the_next_person_gets_nothing_from_an_answer_that_was_lost(service, phone, route, leave):
    Form(phone, route).send_and_lose_the_answer()
    leave(phone)
    assert phone.start().state == "Guest" and not phone.timers
    phone.play(deal="spider1-2")
    code = phone.sign_up("Bob")
    ada, bob = sorted(service.rows(tables.accounts), key=lambda row: row.name)
    assert (phone.account.session.name, recovery_digest(code)) == ("Bob", bob.recovery_hash)
    assert (ada.game_count, bob.game_count) == (0, 2)


def test_another_name_in_the_same_form_leads_to_that_account(service, phone):
    Caller(service).sign_up("Bob")
    Form(phone, "sign-in").send_and_lose_the_answer()
    phone.sign_in("Bob")
    assert phone.account.session.name == "Bob"


@pytest.mark.parametrize(
    ("route", "field"), [("sign-up", "password"), ("recover", "new_password"), ("password", "new_password")]
)
def test_another_password_is_never_reported_as_set_by_the_request_before(service, phone, route, field):
    form = Form(phone, route)
    form.send_and_lose_the_answer()
    with pytest.raises(Failure):
        phone.submit(replace(form.change, **{field: THIRD_PASSWORD}))
    assert Caller(service).sign_in(password=NEW_PASSWORD).signed_in


def test_deleting_again_with_another_answer_about_the_games_removes_none(phone):
    form = Form(phone, "delete")
    form.change = Delete(PASSWORD, keep=False)
    form.send_and_lose_the_answer()
    with pytest.raises(Failure):
        phone.delete(keep=True)
    assert phone.news == ["Deleted"]
    phone.account.close_deleted(keep=True)
    assert phone.deals == {"spider1-1"}


def test_a_sync_that_meets_the_deletion_leaves_the_games_to_the_form(phone):
    form = Form(phone, "delete")
    until_sent(phone, form)
    request, replied = phone.out.pop()
    answer = phone.ask(request)
    phone.deliver(), replied(*answer), phone.settle()
    form.check_made()
    assert not phone.news


def test_a_sign_in_in_another_tab_overtakes_the_form(service, phone):
    answers = until_sent(phone, Form(phone, "sign-in"))
    Device(service, phone.storage).sign_up("Bob")
    phone.settle(), phone.account.follow()
    assert (answers[0].reason, phone.account.session.name) == (OVERTAKEN, "Bob")
