"""Today's game and service beside the first release's own code."""

from contextlib import closing

import pytest

from spider.history.record import LINKED
from spider.history.sharing.backup import parse_backup
from spider.online.outbox import Outbox
from spider.rules.days import DAY_MS
from tests.history.memory import MemoryStorage
from tests.history.release import released
from tests.online.device import Device, down, working
from tests.server.callers import PASSWORD, record
from tests.server.service import Service


class OldDevice:
    def __init__(self, service, storage=None):
        self.service, self.out, self.news = service, [], []
        self.keeper = released("play.keeper").Keeper(storage or MemoryStorage(), self.tell)
        self.change_player()
        self.courier = released("online.courier").Courier(self)
        self.account = released("online.account").Account(self.courier)

    def now(self):
        return self.service.now

    def send(self, request, replied):
        self.out.append((request, replied))

    def later(self, milliseconds, action):
        pass

    def change_player(self):
        self.store = released("online.session").open_store(self.keeper)
        self.sitting = released("play.sitting").Sitting(self.store, self.now)

    def refresh(self):
        self.sitting.refresh()

    def tell(self, news):
        self.news.append(news)

    def do(self, errand):
        outcomes = []
        self.courier.run(errand, outcomes.append)
        while self.out:
            request, replied = self.out.pop(0)
            replied(*Device.ask(self, request))
        assert not isinstance(outcomes[0], Exception), outcomes
        return outcomes[0]

    def sign_in(self):
        self.do(self.account.sign_in("Ada", PASSWORD, bring=True))
        return self

    def sync(self):
        self.do(self.courier.round())


@pytest.fixture
def games(phone):
    """One that the release knows the deal of, and one that it does not."""
    phone.sign_up()
    unknown = phone.play(deal="spider4-pysol-4242")
    phone.play("D D", "spider1-1")
    phone.game.games.amend(phone.record._replace(hints=3).with_bookmark(1))
    assert unknown.version == phone.record.version == 2
    return phone.store.records()


def test_version_2_passes_through_sync_and_the_download(phone, laptop, games):
    phone.deliver(), laptop.sign_in()
    assert laptop.store.records() == games == parse_backup(laptop.do(laptop.account.download)).records


def test_a_device_on_the_release_plays_on_and_destroys_nothing(service, phone, laptop, games):
    phone.deliver()
    old = OldDevice(service).sign_in()
    assert (old.sitting.record.id, old.sitting.record.steps, old.news) == (phone.record.id, 2, [])
    old.do(old.account.sign_out()), old.sign_in()
    laptop.sign_in()
    assert laptop.store.records() == games
    service.now += 1000
    old.sitting.act("D"), old.sync(), phone.deliver()
    assert (phone.record.steps, phone.record.hints, phone.record.bookmarks) == (3, 3, (1,))
    assert LINKED in phone.record.marks and len(phone.store.records()) == 2 and not phone.news


def test_a_device_that_updates_is_given_what_it_missed(service, phone, games):
    phone.deliver()
    OldDevice(service, storage := MemoryStorage()).sign_in()
    assert Device(service, storage).start().store.records() == games


def test_an_old_tab_does_not_strike_off_games_that_it_cannot_send(service, phone, laptop, games):
    OldDevice(service, phone.storage).sync()
    phone.reload().start(), laptop.sign_in()
    assert laptop.store.records() == games


def test_a_device_that_the_release_left_signed_out_hides_the_account(service, phone):
    phone.sign_up()
    old = OldDevice(service).sign_in()
    old.sitting.act("D")
    service.now += 91 * DAY_MS
    with pytest.raises(AssertionError, match="signed out"):
        old.sync()
    updated = Device(service, MemoryStorage(old.keeper._storage.items)).start()
    assert (updated.state, updated.deals, updated.account.count_unsynced()) == ("SignedOut", set(), 1)


def test_the_released_service_is_given_what_it_can_take_and_its_database_then_migrates(tmp_path):
    with closing(Service(database := str(tmp_path / "service.sqlite3"), released)) as service:
        phone = Device(service)
        phone.store.absorb([plain := record(), newer := record()._replace(hints=1)])
        phone.choose("send_results", "on"), phone.win(1100), phone.sign_up()
        assert phone.deliver().error == "too_new" and Outbox(phone.store).ids() == [newer.id]
        phone.network = down
    with closing(Service(database)) as phone.service:
        phone.network = working
        laptop = Device(phone.service)
        laptop.sign_in()
        assert plain in laptop.store.records() and laptop.standings().own_score == 1100
        assert not phone.reload().deliver() and not laptop.deliver() and newer in laptop.store.records()
