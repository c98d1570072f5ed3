"""A service, a proxy or a hotel's portal that answers nonsense changes nothing."""

import json

import pytest

from spider.online import results
from spider.online.exchange import Failure
from spider.online.refusals import FAILED, UNREACHABLE
from tests.online.device import working
from tests.server.callers import Caller
from tests.server.wins import DAY

REPLIES = [
    (200, "<html>Welcome to the hotel</html>"),
    (200, ""),
    (200, "{}"),
    (200, "null"),
    (200, "[" * 100_000),
    (200, "9" * 5000),
    (302, '{"error":"signed_out","reason":"signed_out","message":"No."}'),
    (401, "Unauthorized"),
    (413, "<h1>Too large</h1>"),
    (429, '{"error":"too_often","reason":"too_many_requests","message":"No.","retry_after":"soon"}'),
    (502, "Bad gateway"),
]
ODD = [None, True, -1, 2**70, 1.5, "", "\ud800", "x\n" * 200, [[]], {}]


def test_nonsense_leaves_the_queue_the_session_and_the_games_as_they_were(phone, laptop):
    phone.sign_up()
    for device in (phone, laptop):
        device.choose("send_results", "on")
        device.win(1100)
    laptop.network = lambda *_: (0, "")
    laptop.deliver()
    before = [dict(device.storage.items) for device in (phone, laptop)]
    for reply in REPLIES:
        phone.network = laptop.network = lambda *_, reply=reply: reply
        assert {phone.deliver().reason, laptop.deliver().reason} == {UNREACHABLE}
        for act in (
            laptop.standings,
            laptop.sign_in,
            lambda: phone.delete(False),
            phone.download,
        ):
            with pytest.raises(Failure):
                act()
    assert [device.storage.items for device in (phone, laptop)] == before
    for device in (phone, laptop):
        device.network = working
        assert not device.deliver() and not results.waiting(device.store, DAY)
    assert phone.standings().players == 2


def test_a_refusal_whose_reason_is_new_or_unsound_is_told_in_general_words(phone):
    sound = {"error": "bad_name", "message": "No {thanks}.", "reason": "name_length", "values": {"least": 2, "most": 3}}
    for field, value in [("reason", "new"), *(("values", odd) for odd in (*ODD, {"error": 1}, {"least": []}))]:
        phone.network = lambda *_, answer={**sound, field: value}: (422, json.dumps(answer))
        with pytest.raises(Failure) as failed:
            phone.standings()
        assert (failed.value.reason, failed.value.error) == (FAILED, "bad_name")


def damaged(value):
    """The value with each of its parts in turn replaced by each odd one."""
    yield from ODD
    if isinstance(value, dict):
        yield from ({**value, name: other} for name in value for other in damaged(value[name]))
    elif isinstance(value, list):
        yield from ([*value[:at], other, *value[at + 1 :]] for at in range(len(value)) for other in damaged(value[at]))


def test_no_damage_to_any_field_of_a_real_answer_breaks_the_game(service, phone, laptop):
    Caller(service).sign_up("Bob", listed=True).finish(1000)
    phone.choose("send_results", "on")
    phone.win(1100)
    phone.sign_up(), laptop.sign_in()
    phone.play(deal="spider1-1"), phone.choose("table", "wine"), phone.deliver()
    saved, refusals = dict(laptop.storage.items), 0
    for exchange in (lambda: laptop.account.player.round(), lambda: laptop.account.player.standings(DAY)):
        real = []
        laptop.network = lambda _, ask, real=real: real.append(ask()) or (0, "")
        with pytest.raises(Failure):
            laptop.run(exchange())
        for answer in damaged(json.loads(real[0][1])):
            replies = [(200, json.dumps(answer))]
            laptop.network = lambda *_, replies=replies: replies.pop() if replies else (0, "")
            try:
                laptop.run(exchange())
            except Failure:
                refusals += 1
            laptop.reload()
            assert laptop.streak == 1 and laptop.account.session.token and not laptop.news
            laptop.storage.items = dict(saved)
    assert refusals > 300


def test_standings_that_do_not_add_up_are_not_shown(service, phone):
    Caller(service).finish(1100)
    for lie in ({"players": 412}, {"best": []}, {"you": {"score": 1100, "place": 1, "better_than": 5}}):
        phone.network = lambda _, ask, lie=lie: (200, json.dumps({**json.loads(ask()[1]), **lie}))
        with pytest.raises(Failure, match="couldn’t connect"):
            phone.standings()
