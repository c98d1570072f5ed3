"""An account's games and settings, as the service merges and hands them out."""

from functools import partial

from spider.history.merge import merge
from spider.history.settings import Settings, parse_settings
from spider.online.protocol import MOST_LINES, PAGE_GAMES, PAGE_ITEMS
from spider.server.limits import Limits
from tests.server.callers import Caller, accepted, at_once, record, refused


def written(*records):
    return [line.write() for line in records]


def test_only_changes_come_back_and_never_the_senders_own(service):
    phone, laptop = Caller(service).sign_up(), Caller(service).sign_in()
    first, second = record(), record()
    assert accepted(phone.sync(first))["games"] == []
    seen = accepted(laptop.sync())
    assert seen["games"] == written(first)
    phone.sync(second), phone.sync(first)
    seen = accepted(laptop.sync(cursor=seen["cursor"]))
    assert seen["games"] == written(second)
    assert accepted(laptop.sync(cursor=seen["cursor"]))["games"] == []


def test_a_stale_copy_gives_way_and_a_fork_keeps_both_lines(service):
    ada, start = Caller(service).sign_up(), record("D")
    further, other_way = record("D D", start.id, 2000), record("D U", start.id, 3000)
    ada.sync(further)
    assert accepted(ada.sync(start))["games"] == written(further)
    assert accepted(ada.sync(other_way))["games"] == written(*merge([other_way, further]))
    assert len(ada.games()) == 2


def test_settings_merge_choice_by_choice(service):
    ada = Caller(service).sign_up()
    ada.sync(settings=Settings({"table": (5, "wine"), "sound": (1, "on")}).write())
    merged = accepted(ada.sync(settings=Settings({"table": (4, "sky"), "sound": (2, "off")}).write()))["settings"]
    assert parse_settings(merged).chosen == {"table": (5, "wine"), "sound": (2, "off")}


def test_a_long_history_comes_in_pages_with_nothing_missed(service):
    ada = Caller(service).sign_up()
    games = [record() for _ in range(PAGE_GAMES + 50)] + [record("D U " * 20_000) for _ in range(3)]
    ada.sync(*games[:PAGE_GAMES]), ada.sync(*games[PAGE_GAMES:])
    pages = [accepted(ada.sync())]
    while pages[-1]["more"]:
        pages.append(accepted(ada.sync(cursor=pages[-1]["cursor"])))
    assert [len(page["games"]) for page in pages] == [PAGE_GAMES, 52, 1]
    assert [line for page in pages for line in page["games"]] == written(*games)


def test_racing_devices_lose_nothing(service):
    ada, game = Caller(service).sign_up(), record().id
    sent = [(record(), record("D U " * n + "D D", game)) for n in range(8)]
    for response in at_once(*(partial(ada.sync, *pair) for pair in sent)):
        accepted(response)
    assert sorted(ada.games()) == sorted(line for pair in sent for line in written(*pair))


def test_a_request_with_one_fault_changes_nothing(service):
    ada, good = Caller(service).sign_up(), record()
    before = service.dump()
    refused(ada.post("account/sync", cursor=0, games=[good.write(), "1,damaged"]), "malformed")
    refused(ada.post("account/sync", cursor=0, games=[good.write(), "9,from the future"]), "too_new")
    refused(ada.sync(good, settings="[" * 5000), "malformed")
    refused(ada.sync(good, cursor=1), "unknown_cursor")
    assert "500" in refused(ada.sync(*(record() for _ in range(PAGE_GAMES + 1))), "too_large")
    forks = [record("D U " * n + "D D", good.id) for n in range(MOST_LINES + 1)]
    assert "50" in refused(ada.sync(*forks), "too_large")
    assert service.dump() == before


def test_a_full_account_refuses_more_and_keeps_what_it_has(service):
    service.configure(limits=Limits(account_games=2, account_characters=1000))
    ada, games = Caller(service).sign_up(), [record(), record()]
    accepted(ada.sync(*games))
    assert "2 games" in refused(ada.sync(record()), "account_full")
    assert "1,000 characters" in refused(ada.sync(record("D U " * 300, games[0].id)), "account_full")
    assert ada.games() == written(*games)
    accepted(ada.sync(record("D D", games[0].id)))


def test_settings_cannot_grow_without_end(service):
    ada = Caller(service).sign_up()
    accepted(ada.sync(settings=Settings({"a": (1, "x" * 15_000)}).write()))
    refused(ada.sync(settings=Settings({"b": (1, "x" * 15_000)}).write()), "too_large")


def test_the_field_version_is_accepted_and_changes_nothing(front):
    ada, game = Caller(front).sign_up(), record()._replace(hints=2)
    ada.sync(game)
    assert accepted(ada.sync(version=1))["games"] == accepted(ada.sync(version=2))["games"] == written(game)


def test_items_of_any_kind_merge_by_union_and_come_in_pages_between_the_games(service):
    ada, rows = Caller(service).sign_up(), [f"1,a-later-kind,{number}" for number in range(PAGE_ITEMS + 10)]
    rows += [f"1,friend,{number}{'x' * 10_000}" for number in range(25)]
    games = [record() for _ in range(3)]
    assert accepted(ada.sync(games[0], items=rows[:PAGE_ITEMS]))["items"] == []
    accepted(ada.sync(games[1], items=rows[PAGE_ITEMS - 5 :])), accepted(ada.sync(games[2], items=rows[:3]))
    pages = [accepted(ada.sync())]
    while pages[-1]["more"]:
        pages.append(accepted(ada.sync(cursor=pages[-1]["cursor"])))
    assert len(pages) == 3 and [row for page in pages for row in page["items"]] == rows
    assert [line for page in pages for line in page["games"]] == written(*games)


def test_items_that_are_damaged_or_too_many_are_refused(front):
    front.configure(limits=Limits(account_item_characters=30))
    ada = Caller(front).sign_up()
    refused(ada.sync(items=["1,seen,with a space"]), "malformed")
    refused(ada.sync(items=["2,seen,spider1-1"]), "too_new")
    refused(ada.sync(items=["1,seen,spider1-1"] * (PAGE_ITEMS + 1)), "too_large")
    refused(ada.sync(record(), items=["1,seen,spider1-1", "1,seen,spider1-2"]), "account_full")
    assert accepted(ada.sync())["cursor"] == 0
