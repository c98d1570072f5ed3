"""An account's life, and what keeps others out of it."""

from functools import partial

from spider.history.belongings import LESSON, Item
from spider.history.settings import Settings
from spider.history.sharing.backup import parse_backup
from spider.rules.days import DAY_MS
from spider.server import tables
from spider.server.limits import Allowance, Limits
from tests.server.callers import PASSWORD, Caller, accepted, at_once, record, refused
from tests.server.wins import winning_moves

NEW_PASSWORD = "another long password"

# Every route that acts on an account, with a sound body. Those that end the session come last.
ACCOUNT_ROUTES = {
    "account/sync": {"cursor": 0},
    "account/listing": {"listed": True},
    "account/download": None,
    "account/code-kept": {"recovery_code": "ABCDE"},
    "account/recovery-code": {"password": PASSWORD},
    "account/password": {"password": PASSWORD, "new_password": PASSWORD},
    "account/sign-out": {},
    "account/sign-out-everywhere": {},
    "account/delete": {"password": PASSWORD},
}
OPEN_ROUTES = {
    "sign-up",
    "sign-in",
    "recover",
    "outcome",
    "accounts/{id}",
    "health",
    "days/{day}",
    "days/{day}/results",
}


def call(caller, route, **more):
    body = ACCOUNT_ROUTES[route]
    return caller.get(route) if body is None else caller.post(route, **body, **more)


def test_every_route_is_covered_here(service):
    routes = accepted(service.http.get("openapi.json"))["paths"]
    assert {route.removeprefix("/api/v1/") for route in routes} == {*ACCOUNT_ROUTES, *OPEN_ROUTES}


def test_no_route_of_an_account_answers_without_a_live_token(service):
    lapsed = Caller(service).sign_up()
    service.now += 90 * DAY_MS
    ended, forged, hashed = Caller(service).sign_up("Bob"), Caller(service), Caller(service)
    ended.post("account/sign-out")
    Caller(service).sign_in("Bob")
    forged.headers["Authorization"] = "Bearer " + "A" * 43
    hashed.headers["Authorization"] = "Bearer " + max(service.rows(tables.sessions), key=lambda row: row.expires)[0]
    before = service.dump()
    for caller in (Caller(service), lapsed, ended, forged, hashed):
        for route in ACCOUNT_ROUTES:
            refused(call(caller, route), "signed_out")
    refused(lapsed.get("days/2027-01-10"), "signed_out")
    assert service.dump() == before


def test_no_route_reads_or_changes_another_account(service):
    ada, game = Caller(service).sign_up("Ada"), record("D D")
    ada_id = accepted(ada.sync(game, settings=Settings().choosing("table", "wine", 1).write()))["account"]["id"]
    ada.finish(1100)

    def adas():
        return [row for rows in service.dump().values() for row in rows if ada_id in row]

    before = adas()
    assert len(before) == 4
    bob = Caller(service).sign_up("Bob")
    # He knows her device's ID, her account's and her game's, and has the same password.
    bob.headers["Spider-Player"] = ada.headers["Spider-Player"]
    seen = [bob.sync(record("D D D", game.id)), bob.get("days/2027-01-10"), bob.finish(1000)]
    assert seen[1].json()["you"] is None
    for route in ACCOUNT_ROUTES:
        seen.append(call(bob.sign_in("Bob"), route, account=ada_id, id=ada_id, name="Ada"))
    for response in seen:
        accepted(response)
        assert not any(secret in response.text for secret in (ada_id, "Ada", "wine", game.write()))
    assert adas() == before


def test_the_database_holds_no_secret(service):
    guest, ada = Caller(service), Caller(service).sign_up()
    guest.finish()
    Caller(service).post("sign-in", name="Ada", password="a wrong password")
    stored = str(service.dump())
    secrets = (PASSWORD, ada.token, ada.code, ada.code.replace("-", ""), guest.headers["Spider-Player"], "127.0.0.1")
    assert "$argon2id$" in stored and not any(secret in stored for secret in secrets)


def test_an_address_cannot_be_found_by_hashing_guesses_without_the_key(front):
    hashes = []
    for key in (b"one start", b"another start"):
        front.reset().configure(address_key=key)
        Caller(front).sign_up()
        hashes += [row.key_hash for row in front.rows(tables.attempts)]
    assert len(hashes) == len(set(hashes)) == 2


def test_names_that_differ_in_case_width_or_spacing_are_one_name(service):
    Caller(service).sign_up("Ada  Lovelace ")
    for name in ("ada lovelace", "ＡＤＡ Lovelace"):
        refused(Caller(service).post("sign-up", name=name, password=PASSWORD), "name_taken")
        assert accepted(Caller(service).sign_in(name).sync())["account"]["name"] == "Ada Lovelace"


def test_one_of_several_racing_sign_ups_gets_the_name(service):
    responses = at_once(*[partial(Caller(service).post, "sign-up", name="Ada", password=PASSWORD)] * 4)
    assert sorted(response.status_code for response in responses) == [201, 409, 409, 409]


def test_a_name_stays_text(service):
    names = ["<img src=x onerror=a()>", "'; DROP TABLE games;--", "蜘蛛 🕷", "a,b %s {0}"]
    for name in names:
        Caller(service).sign_up(name, listed=True).finish()
    assert [best["name"] for best in Caller(service).standings()["best"]] == names


def test_a_bad_name_or_password_is_refused_with_the_cause(service):
    sign_up = partial(Caller(service).post, "sign-up")
    names = {"A": "2 to 24", "A" * 25: "2 to 24", "A\0a": "control", "A\u202eda": "invisible", "A\u3164": "invisible"}
    labels = dict.fromkeys(("You", " ANONYMOUS.", "Ｙｏｕ", "Ada (you)"), "label")
    for name, cause in {**names, "?!": "letter", "Z" + "\u0316" * 9: "accents", **labels}.items():
        assert cause in refused(sign_up(name=name, password=PASSWORD), "bad_name")
        refused(Caller(service).post("sign-in", name=name, password=PASSWORD), "wrong_password")
    passwords = {"too short": "10 to 256", "ab" * 129: "10 to 256", "ADA lovelace": "name", "1" * 12: "guess"}
    for password, cause in passwords.items():
        assert cause in refused(sign_up(name="Ada Lovelace", password=password), "bad_password")


def test_a_password_is_the_same_however_a_keyboard_composes_its_accents(service):
    Caller(service).sign_up(password="cr\u00e8me br\u00fbl\u00e9e")
    assert Caller(service).sign_in(password="cre\u0300me bru\u0302le\u0301e").signed_in


def test_a_wrong_name_and_a_wrong_password_look_alike(service):
    Caller(service).sign_up()
    wrong = [Caller(service).post("sign-in", name=name, password=NEW_PASSWORD) for name in ("Ada", "Nobody")]
    assert refused(wrong[0], "wrong_password") == refused(wrong[1], "wrong_password")


def test_a_token_lapses_after_ninety_days_unused_and_use_renews_it(service):
    used, idle = Caller(service).sign_up(), Caller(service).sign_in()
    service.now += 90 * DAY_MS - 1
    assert used.signed_in
    service.now += 1
    assert used.signed_in and not idle.signed_in


def test_signing_out_here_or_everywhere(service):
    devices = [Caller(service).sign_up(), Caller(service).sign_in(), Caller(service).sign_in()]
    devices[0].post("account/sign-out")
    assert [device.signed_in for device in devices] == [False, True, True]
    devices[1].post("account/sign-out-everywhere")
    assert not any(device.signed_in for device in devices)


def test_past_the_limit_the_longest_unused_device_is_signed_out(service):
    service.configure(limits=Limits(sessions=2))
    devices = [Caller(service).sign_up()]
    for _ in range(2):
        service.now += 1
        devices.append(Caller(service).sign_in())
    assert [device.signed_in for device in devices] == [False, True, True]


def test_changing_the_password_signs_the_other_devices_out(service):
    here, there = Caller(service).sign_up(), Caller(service).sign_in()
    accepted(here.post("account/password", password=PASSWORD, new_password=NEW_PASSWORD))
    assert here.signed_in and not there.signed_in
    refused(there.post("sign-in", name="Ada", password=PASSWORD), "wrong_password")
    assert there.sign_in(password=NEW_PASSWORD).signed_in


def test_a_token_alone_cannot_take_over_or_delete_the_account(service):
    ada = Caller(service).sign_up()
    before = service.rows(tables.accounts)
    for route in ("account/password", "account/recovery-code", "account/delete"):
        refused(ada.post(route, password="only a guess", new_password=NEW_PASSWORD), "wrong_password")
    assert service.rows(tables.accounts) == before


def test_a_recovery_code_works_once_however_it_is_typed(service):
    ada, found = Caller(service).sign_up(), Caller(service)
    recover = partial(found.post, "recover", name="ada", new_password=NEW_PASSWORD)
    refused(recover(recovery_code=Caller(service).sign_up("Bob").code), "wrong_code")
    refused(recover(recovery_code=ada.code, new_password="short"), "bad_password")
    typed = ada.code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    responses = at_once(*[partial(recover, recovery_code=typed)] * 3)
    assert sorted(response.status_code for response in responses) == [200, 403, 403]
    assert not ada.signed_in and found.sign_in(password=NEW_PASSWORD).signed_in


def test_a_new_recovery_code_replaces_the_old(service):
    ada = Caller(service).sign_up()
    code = accepted(ada.post("account/recovery-code", password=PASSWORD))["recovery_code"]
    refused(ada.post("recover", name="Ada", recovery_code=ada.code, new_password=NEW_PASSWORD), "wrong_code")
    accepted(ada.post("recover", name="Ada", recovery_code=code, new_password=NEW_PASSWORD))


def test_guessing_is_cut_off_without_locking_the_owner_out(service):
    service.configure(proxies=("127.0.0.1",), limits=Limits(guesses_at_name_from_address=Allowance(3, 900)))
    Caller(service).sign_up()
    stranger = Caller(service, "203.0.113.9")
    guesses = at_once(*[partial(stranger.post, "sign-in", name="Ada", password="a guess")] * 6)
    assert sorted(guess.status_code for guess in guesses) == [403] * 3 + [429] * 3
    assert "15 minutes" in refused(stranger.post("sign-in", name="Ada", password=PASSWORD), "too_often")
    assert all(Caller(service, "198.51.100.7").sign_in().signed_in for _ in range(4))
    service.now += 900_000
    assert stranger.sign_in().signed_in


def test_guesses_at_a_forgotten_password_do_not_hold_up_the_new_one(service):
    ada, again = Caller(service).sign_up(), Caller(service)
    guesses = [again.post("sign-in", name="Ada", password="a guess") for _ in range(11)]
    refused(guesses[-1], "too_often")
    accepted(again.post("recover", name="Ada", recovery_code=ada.code, new_password=NEW_PASSWORD))
    assert again.sign_in(password=NEW_PASSWORD).signed_in


def test_guesses_from_many_addresses_or_at_many_names_are_cut_off_too(service):
    two = Allowance(2, 900)
    service.configure(proxies=("127.0.0.1",), limits=Limits(guesses_at_name=two, guesses_from_address=two))
    spread = [Caller(service, f"203.0.113.{n}").post("sign-in", name="Ada", password="guess") for n in range(3)]
    sprayed = [Caller(service).post("sign-in", name=f"Name {n}", password="guess") for n in range(3)]
    codes = [Caller(service).post("recover", name="Ada", recovery_code="1", new_password="2") for _ in range(3)]
    assert [response.status_code for response in spread + sprayed + codes] == [403, 403, 429] * 3


def test_the_download_holds_everything_and_imports_as_a_backup(service):
    ada, game, settings = Caller(service).sign_up(), record(), Settings().choosing("table", "wine", 1)
    ada.sync(game, settings=settings.write(), items=["1,lesson,runs"]), ada.finish(1100)
    response = ada.get("account/download")
    download = accepted(response)
    assert (download["account"]["name"], download["games"], len(download["sessions"])) == ("Ada", [game.write()], 1)
    assert [(result["day"], result["moves"]) for result in download["results"]] == [("2027-01-10", winning_moves(1100))]
    assert parse_backup(response.text) == (settings, [game], (Item(LESSON, "runs"),))


def test_deleting_leaves_nothing_and_frees_the_name(service):
    ada = Caller(service).sign_up()
    ada.sync(record(), items=["1,lesson,runs"]), ada.finish()
    accepted(ada.post("account/delete", password=PASSWORD))
    assert not any(map(service.rows, (tables.accounts, tables.sessions, tables.games, tables.items, tables.results)))
    assert Caller(service).sign_up().games() == []
