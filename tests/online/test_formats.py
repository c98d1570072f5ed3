"""What a release has stored must open for ever."""

from spider.history.belongings import Item
from spider.history.storage.saves import PREFIX
from spider.online import progress, recovery_code, results
from spider.online.outbox import Outbox
from spider.online.session import Session, known_device
from spider.online.state import Deleted, SignedOut, ending_sessions, former_accounts
from tests.server.callers import Caller
from tests.server.wins import DAY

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
VERSION_3 = {
    "@0123456789abcdef:cursor": "1,43",
    "@0123456789abcdef:settings-sent": "1,2592826184",
    "@0123456789abcdef:items:lesson": "1,lesson,runs\n1,lesson,deck",
    "@0123456789abcdef:items-sent": "1,lesson,1,2151316255",
    "@0123456789abcdef:kept-code": "1,ABCDE-FGHJK",
}


def test_version_1(phone):
    phone.storage.items = {PREFIX + key: value for key, value in VERSION_1.items()}
    phone.reload()
    assert phone.account.session == Session("0123456789abcdef", "the-token", True, "Ada, Countess")
    assert known_device(phone.store.saves) == "000102030405060708090a0b0c0d0e0f"
    assert Outbox(phone.store).ids() == ["AAAAAAAAAAA", "BBBBBBBBBBB"]
    assert results.settled(phone.store) == {20828: "counted", 20829: "day_closed"}
    phone.account.player.deliver()
    assert '"cursor":0' in phone.requests[0].body


def test_the_keys_that_came_with_version_2(phone):
    phone.storage.items = {PREFIX + key: value for key, value in {**VERSION_1, **VERSION_2}.items()}
    saves = phone.reload().store.saves
    assert phone.state == "SignedIn" and former_accounts(saves) == [SignedOut("aa", "Bob"), Deleted("bb", "C, D")]
    assert not [key for key in phone.storage.items if key.endswith((":unsure", ":unsent", ":synced", ":synced-2"))]
    assert ending_sessions(saves) == [Session("cc", "old-token", False, "Eve")]
    assert phone.account.recovery_code == "ABCDE-FGHJK" and Outbox(phone.store).ids()[2:] == ["CCCCCCCCCCC"]
    phone.account.player.deliver()
    assert '"cursor":0' in phone.requests[0].body


def test_a_win_that_a_release_noted_as_not_to_be_sent_is_never_ranked(service, phone):
    phone.choose("send_results", "on"), phone.win()
    phone.storage.items[PREFIX + "sent"] = f"1,{DAY},deleted"
    phone.reload().sign_up()
    assert not phone.deliver() and phone.standings().players == 0


def test_the_keys_that_came_with_version_3(phone):
    stored = {"account": VERSION_1["account"], **VERSION_3}
    phone.storage.items = {PREFIX + key: value for key, value in stored.items()}
    store = phone.reload().store
    assert (progress.cursor(store), progress.unsent_settings(store)) == (43, "")
    assert progress.unsent_items(store) == [Item("lesson", "deck")]
    assert "ABCDE-FGHJK" in next(recovery_code.confirm(store, "the-token")).body


def test_a_session_that_version_1_kept_without_its_token(phone):
    stored = {**VERSION_1, "account": "1,0123456789abcdef,,1,Ada"}
    phone.storage.items = {PREFIX + key: value for key, value in stored.items()}
    assert phone.reload().account.state == SignedOut("0123456789abcdef", "Ada") and phone.unsynced == 2


def test_a_change_that_version_2_left_unsure_signs_nobody_in(service, phone):
    Caller(service).sign_up(key="k" * 48)
    phone.play(deal="spider1-1")
    phone.storage.items[PREFIX + "unsure"] = f"1,sign-up,{'k' * 48},,1"
    phone.reload().start()
    assert (phone.state, phone.deals, phone.requests) == ("Guest", {"spider1-1"}, [])
    assert "k" * 48 not in str(phone.storage.items)


def test_damaged_entries_leave_the_game_playable(phone):
    for damage in ("nonsense", "1,", "1,\u0663,x y,\0", "2,newer"):
        for key in VERSION_1 | VERSION_2 | VERSION_3:
            phone.storage.items = {PREFIX + key: value for key, value in {**VERSION_1, key: damage}.items()}
            phone.reload().start()
            phone.choose("send_results", "on")
            phone.win(), phone.deliver()
            assert phone.streak == 1
