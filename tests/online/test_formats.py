"""What version 1 stored must open for ever."""

from spider.history.saves import PREFIX
from spider.online import results
from spider.online.outbox import Outbox
from spider.online.session import Session, known_device

VERSION_1 = {
    "account": "1,0123456789abcdef,the-token,1,Ada, Countess",
    "device": "1,000102030405060708090a0b0c0d0e0f",
    "@0123456789abcdef:outbox": "1,AAAAAAAAAAA BBBBBBBBBBB",
    "@0123456789abcdef:sent": "1,20828,counted\n1,20829,day_closed",
    "@0123456789abcdef:synced": "1,41,12345",
}


def test_version_1(phone):
    phone.storage.items = {PREFIX + key: value for key, value in VERSION_1.items()}
    phone.reload()
    assert phone.courier.session == Session("0123456789abcdef", "the-token", True, "Ada, Countess")
    assert known_device(phone.saves) == "000102030405060708090a0b0c0d0e0f"
    assert Outbox(phone.store).ids() == ["AAAAAAAAAAA", "BBBBBBBBBBB"]
    assert results.settled(phone.store) == {20828: "counted", 20829: "day_closed"}
    phone.courier.deliver()
    assert '"cursor":41' in phone.requests[0].body


def test_damaged_entries_leave_the_game_playable(phone):
    for damage in ("nonsense", "1,", "1,\u0663,x y,\0", "2,newer"):
        for key in VERSION_1:
            phone.storage.items = {PREFIX + key: value for key, value in {**VERSION_1, key: damage}.items()}
            phone.reload()
            phone.sitting.choose("send_results", "on")
            phone.win(), phone.deliver()
            assert phone.streak == 1
