"""What a release has stored must open for ever."""

from spider.history.storage.saves import PREFIX
from spider.online import results
from spider.online.outbox import Outbox
from spider.online.session import Session, known_device
from spider.online.state import Deleted, SignedOut, Unsure, ending_sessions, former_accounts

VERSION_1 = {
    "account": "1,0123456789abcdef,the-token,1,Ada, Countess",
    "device": "1,000102030405060708090a0b0c0d0e0f",
    "@0123456789abcdef:outbox": "1,AAAAAAAAAAA BBBBBBBBBBB",
    "@0123456789abcdef:sent": "1,20828,counted\n1,20829,day_closed",
    "@0123456789abcdef:synced": "1,41,12345",
}
VERSION_2 = {
    "signed-out": "1,aa,0,Bob\n1,bb,1,C, D",
    "unsure": f"1,delete,{'k' * 48},0123456789abcdef,1",
    "ending": "1,cc,old-token,0,Eve",
    "@0123456789abcdef:unsent": "1,CCCCCCCCCCC",
    "@0123456789abcdef:synced-2": "1,42,12345",
    "@0123456789abcdef:recovery-code": "1,ABCDE-FGHJK",
}


def test_version_1(phone):
    phone.storage.items = {PREFIX + key: value for key, value in VERSION_1.items()}
    phone.reload()
    assert phone.account.session == Session("0123456789abcdef", "the-token", True, "Ada, Countess")
    assert known_device(phone.game.saves) == "000102030405060708090a0b0c0d0e0f"
    assert Outbox(phone.store).ids() == ["AAAAAAAAAAA", "BBBBBBBBBBB"]
    assert results.settled(phone.store) == {20828: "counted", 20829: "day_closed"}
    phone.account.player.deliver()
    assert '"cursor":0' in phone.requests[0].body  # the first release is not given everything


def test_the_keys_that_came_with_version_2(phone):
    phone.storage.items = {PREFIX + key: value for key, value in {**VERSION_1, **VERSION_2}.items()}
    saves = phone.reload().game.saves
    assert phone.account.state == Unsure("delete", "k" * 48, "0123456789abcdef", True)
    assert [(type(one), *one) for one in former_accounts(saves)] == [(SignedOut, "aa", "Bob"), (Deleted, "bb", "C, D")]
    assert ending_sessions(saves) == [Session("cc", "old-token", False, "Eve")]
    assert phone.account.recovery_code == "ABCDE-FGHJK" and Outbox(phone.store).ids()[2:] == ["CCCCCCCCCCC"]
    phone.account.player.deliver()
    assert '"cursor":42' in phone.requests[0].body


def test_damaged_entries_leave_the_game_playable(phone):
    for damage in ("nonsense", "1,", "1,\u0663,x y,\0", "2,newer"):
        for key in VERSION_1 | VERSION_2:
            phone.storage.items = {PREFIX + key: value for key, value in {**VERSION_1, key: damage}.items()}
            phone.reload().start()
            phone.choose("send_results", "on")
            phone.win(), phone.deliver()
            assert phone.streak == 1
