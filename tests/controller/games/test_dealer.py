"""The deals that come with the game, for when none has been proven ahead."""

from spider.controller.games.dealer import Dealer
from spider.history.record import WON, new_id
from spider.history.settings import Settings
from spider.solver.peeking.proven import numbers
from tests.history.device import Device
from tests.history.records import played

SETTINGS = Settings()
SHIPPED = [f"spider1-{number}" for number in numbers(SETTINGS.variant)]


def dealt(store, count):
    return [Dealer(store).deal(SETTINGS)[0].id for _ in range(count)]


def test_every_shipped_deal_comes_before_any_comes_again():
    deals = dealt(Device().store(), len(SHIPPED) + 2)
    assert sorted(deals[:-2]) == sorted(SHIPPED)
    assert deals[-2:] == deals[:2]


def test_a_deal_that_is_won_is_not_dealt_while_another_is_left():
    store, win = Device().store(), played(state=WON)
    store.file([win._replace(id=new_id(), deal_id=deal_id) for deal_id in SHIPPED[2:]])
    assert set(dealt(store, 6)) == set(SHIPPED[:2])
    store.file([win._replace(id=new_id(), deal_id=deal_id) for deal_id in SHIPPED[:2]])
    assert len(set(dealt(store, 6))) == 6
