"""Nothing is lost: to a second tab, a killed browser, a full disk, damage or a newer version."""

import random

import pytest

from spider.history.log import ALPHABET
from spider.history.record import WON, parse_record
from spider.history.storage.browser import BLOCKED, FULL
from spider.history.storage.saves import DAMAGED, NEWER, PREFIX
from spider.rules.actions import DEAL
from spider.rules.notation import parse_actions
from tests.history.device import QUOTA, Device, play
from tests.rules.games import WINS

SHORT = "spiderette1-1"
LINE = parse_actions(WINS[SHORT])


def test_a_stale_tab_that_repeats_a_move_joins_the_newer_game():
    device = Device()
    ahead = play(device.tab(), SHORT, slice(2))
    stale = device.tab()
    ahead.act(*LINE[2:8])
    stale.act(LINE[2])
    assert stale.game.position == device.tab().game.position == ahead.game.position


def test_two_tabs_that_go_different_ways_keep_both_copies():
    device = Device()
    one = play(device.tab(), "spider1-5", slice(2))
    other = device.tab()
    one.act(*parse_actions(WINS["spider1-5"])[2:8])
    other.act(DEAL)
    assert {record.log for record in device.store().records()} == {one.record.log, other.record.log}


def test_a_stale_tab_cannot_undo_a_win_or_a_setting():
    device = Device()
    one = play(device.tab(), "spider1-5", slice(2))
    stale = device.tab()
    play(one, "spider1-5", slice(2, None)).choose("table", "wine")
    one.new_game()
    stale.current.played_ms += 5000
    stale.save_clock()
    stale.act(DEAL)
    stale.choose("back", "navy")
    assert device.figures()[:2] == (1, 1)
    assert (device.tab().settings["table"], device.tab().settings["back"]) == ("wine", "navy")


def test_any_prefix_of_the_writes_is_consistent():
    device = Device()
    tab = play(device.tab(), SHORT)
    play(tab, "spider1-5", slice(3)).new_game()
    tab.resume(tab.displaced)
    play(tab, "daily-2027-01-30")
    steps_before = 0
    for state in device.states:
        killed = Device(state)
        killed.tab()
        steps = sum(record.steps for record in killed.store().records())
        assert steps >= steps_before
        assert killed.told == []
        steps_before = steps
    assert killed.figures()[:2] == (2, 2)


def test_blocked_storage_plays_on_in_memory():
    device = Device()
    device.blocked = True
    tab = play(device.tab(), SHORT)
    tab.new_game()
    assert [record.state for record in tab.store.records()] == [WON]
    assert device.told == [BLOCKED]


def test_full_storage_destroys_nothing_and_catches_up_when_there_is_room():
    device = Device()
    tab = play(device.tab(), SHORT, slice(5))
    saved, device.room = tab.game.position, device.used
    tab.act(*LINE[5:])
    tab.new_game()
    assert device.told == [FULL]
    assert Device(device.items).tab().game.position == saved
    device.room = QUOTA
    tab.act(DEAL)
    assert device.figures()[:2] == (1, 1)


@pytest.mark.parametrize("key", ["game", "daily", "settings", "showing", "dealt", "history"])
@pytest.mark.parametrize(("text", "notice"), [("{]\0 nonsense", DAMAGED), ("9,from the future", NEWER)])
def test_an_unreadable_entry_is_kept_and_reported(key, text, notice):
    text = '{"version":2}' if (key, notice) == ("settings", NEWER) else text
    keys = [f"history:{letter}" for letter in ALPHABET] if key == "history" else [key]
    device = Device({PREFIX + key: text for key in keys})
    tab = play(play(device.tab(), SHORT), "daily-2027-01-30")
    tab.choose("suits", "2")
    assert device.figures()[:2] == (2, 2)
    assert set(device.told) == {notice}
    assert text in device.items[PREFIX + (keys[0] if notice == NEWER else "damaged")].split("\n")


def test_a_saved_game_whose_moves_are_illegal_is_put_aside():
    device = Device()
    record = play(device.tab(), SHORT, slice(3)).record
    device.items[PREFIX + "game"] = broken = record._replace(log="--" * 3).write()
    assert device.tab().record.id != record.id
    assert (device.told, device.items[PREFIX + "damaged"]) == ([DAMAGED], broken)


def test_scrambled_storage_never_stops_the_game():
    whole = Device()
    play(play(play(whole.tab(), SHORT), "daily-2027-01-30", slice(9)), "spider1-5", slice(9)).choose("suits", "2")
    chance = random.Random(1)
    for _ in range(300):
        items = dict(whole.items)
        key = chance.choice(sorted(items))
        at = chance.randrange(len(items[key]))
        noise = chance.choice(["", "9", "-", ",", "\n", "..", "²", "A", "[", '"'])
        items[key] = items[key][:at] + noise + items[key][at + chance.choice([0, 1, 2, 500]) :]
        device = Device(items)
        tab = device.tab()
        tab.new_game()
        tab.act(DEAL)
        assert device.tab().game.position == tab.game.position
        assert device.figures().won <= 1


def test_erasing_removes_only_this_games_keys():
    device = Device({"another-project": "stays"})
    play(device.tab(), SHORT).store.saves.erase()
    assert device.items == {"another-project": "stays"}


def test_twenty_thousand_games_fit_in_half_the_quota_and_are_not_read_to_play():
    device, chance = Device(), random.Random(1)
    model = play(Device().tab(), "spider4-7").record
    games = [
        model._replace(
            id="".join(chance.choices(ALPHABET, k=11)),
            deal_id=f"spider4-{chance.randrange(10**9, 4 * 10**9)}",
            touched=model.touched + number,
            seconds=3000,
        )
        for number in range(20_000)
    ]
    device.store().absorb(games)
    assert device.used <= QUOTA // 2
    kept = sorted(device.store().records(), key=lambda record: record.touched)
    assert [record._replace(log="") for record in kept] == [game._replace(log="") for game in games]
    assert all(record.has_replay for record in kept[-50:])
    device.tab()
    device.reads.clear()
    device.tab().act(DEAL)
    assert not [key for key in device.reads if "history" in key]
    assert parse_record(kept[0].write()) == kept[0]
