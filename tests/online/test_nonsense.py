"""A service, a proxy or a hotel's portal that answers nonsense changes nothing."""

import json

import pytest

from spider.online import results
from spider.online.errand import Trouble
from tests.online.device import working
from tests.server.callers import PASSWORD, Caller
from tests.server.wins import DAY

REPLIES = [
    (200, "<html>Welcome to the hotel</html>"),
    (200, ""),
    (200, "{}"),
    (200, "null"),
    (200, "[" * 100_000),
    (200, "9" * 5000),
    (302, '{"error":"signed_out","message":"No."}'),
    (401, "Unauthorized"),
    (413, "<h1>Too large</h1>"),
    (429, '{"error":"too_often","message":"No.","retry_after":"soon"}'),
    (502, "Bad gateway"),
]
ODD = [None, True, -1, 2**70, 1.5, "", "\ud800", "x\n" * 200, [[]], {}]


def test_nonsense_leaves_the_queue_the_session_and_the_games_as_they_were(phone, laptop):
    phone.sign_up()
    for device in (phone, laptop):
        device.sitting.choose("send_results", "on")
        device.win(1100)
    laptop.network = lambda *_: (0, "")
    laptop.deliver()
    before = [dict(device.storage.items) for device in (phone, laptop)]
    for reply in REPLIES:
        phone.network = laptop.network = lambda *_, reply=reply: reply
        assert {phone.deliver().code, laptop.deliver().code} <= {"nonsense", "unreachable"}
        for device, errand in (
            (laptop, laptop.courier.standings(DAY)),
            (laptop, laptop.account.sign_in("Ada", PASSWORD, bring=True)),
            (phone, phone.account.delete(PASSWORD, keep=False)),
            (phone, phone.account.download()),
        ):
            with pytest.raises(Trouble):
                device.do(errand)
    assert [device.storage.items for device in (phone, laptop)] == before
    for device in (phone, laptop):
        device.network = working
        assert not device.deliver() and not results.waiting(device.store, DAY)
    assert phone.standings().players == 2


def damaged(value):
    """The value with each of its parts in turn replaced by each odd one."""
    yield from ODD
    if isinstance(value, dict):
        yield from ({**value, name: other} for name in value for other in damaged(value[name]))
    elif isinstance(value, list):
        yield from ([*value[:at], other, *value[at + 1 :]] for at in range(len(value)) for other in damaged(value[at]))


def test_no_damage_to_any_field_of_a_real_answer_breaks_the_game(service, phone, laptop):
    Caller(service).sign_up("Bob", listed=True).finish(1000)
    phone.sitting.choose("send_results", "on")
    phone.win(1100)
    phone.sign_up(), laptop.sign_in()
    phone.play(deal="spider1-1"), phone.sitting.choose("table", "wine"), phone.deliver()
    saved, refusals = dict(laptop.storage.items), 0
    for errand in (lambda: laptop.courier.round(), lambda: laptop.courier.standings(DAY)):
        real = []
        laptop.network = lambda _, ask, real=real: real.append(ask()) or (0, "")
        with pytest.raises(Trouble):
            laptop.do(errand())
        for answer in damaged(json.loads(real[0][1])):
            replies = [(200, json.dumps(answer))]
            laptop.network = lambda *_, replies=replies: replies.pop() if replies else (0, "")
            try:
                laptop.do(errand())
            except Trouble:
                refusals += 1
            laptop.reload()
            assert laptop.streak == 1 and laptop.courier.session.token and not laptop.news
            laptop.storage.items = dict(saved)
    assert refusals > 300


def test_standings_that_do_not_add_up_are_not_shown(service, phone):
    Caller(service).finish(1100)
    for lie in ({"players": 412}, {"best": []}, {"you": {"score": 1100, "place": 1, "better_than": 5}}):
        phone.network = lambda _, ask, lie=lie: (200, json.dumps({**json.loads(ask()[1]), **lie}))
        with pytest.raises(Trouble, match="no sense"):
            phone.standings()
