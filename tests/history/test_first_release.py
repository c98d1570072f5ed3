"""Today's code beside the first release's own: in two tabs on one storage, and through backups."""

import pytest

from spider.history.record import HARD, LEFT, PLAYING
from spider.history.sharing import backup, friends
from spider.history.sharing.result import result_of
from spider.history.storage.saves import NEWER, PREFIX
from spider.history.storage.store import ORDINARY
from spider.rules.notation import parse_deal
from tests.history.device import Device
from tests.history.records import NOON, going_on, played
from tests.history.release import OldTab, released
from tests.rules.games import WINS


def noted(record):
    return record._replace(hints=2, bookmarks=(1,), groups=((0, 1),)).marked(HARD).touched_at(NOON, record.state)


def test_ordinary_games_go_back_and_forth():
    device = Device()
    old = OldTab(device, device.now).open("spider1-5").play("D")
    store = device.store()
    store.save(going_on(store.current(ORDINARY), "D"))
    store.choose("language", "de", device.now())
    assert old.sitting.refresh()
    old.play("U").sitting.choose("table", "sky")
    assert [record.log for record in store.records()] == ["____--"]
    assert (store.settings()["language"], store.settings()["table"]) == ("de", "sky")
    assert old.told == device.told == []


def test_an_old_tab_plays_on_from_its_copy_of_a_game_that_has_become_version_2():
    device = Device()
    old = OldTab(device, device.now).open("spider1-5").play("D")
    store = device.store()
    store.save(noted(store.current(ORDINARY)))
    old.play("D")
    [game] = store.records()
    assert (game.log, game.hints, game.bookmarks, game.groups, game.marks) == ("____", 2, (1,), ((0, 1),), HARD)
    assert store.current(ORDINARY) == game
    old.sitting.new_game()
    assert [(record.state, record.hints, record.bookmarks) for record in store.records()] == [(LEFT, 2, (1,))]
    assert device.figures().played == 1


def test_an_old_tab_that_deals_beside_a_game_it_cannot_read_takes_nothing_away():
    device = Device()
    store = device.store()
    game = store.save(noted(played()))
    device.now.advance(seconds=1)
    old = OldTab(device, device.now)
    assert store.current(ORDINARY) == game
    old.play("D")
    assert store.unfinished(NOON) == [store.current(ORDINARY), game]


def test_an_old_tab_destroys_nothing_new():
    device = Device()
    store, deal = device.store(), parse_deal("spider1-5")
    kinds = [noted(played(state=LEFT)), played("spider4-pysol-4242"), played(moves=None).with_accuracy(71)]
    letters = released("play.log").ALPHABET
    games = [kind._replace(id=letter + kind.id[1:]) for kind in kinds for letter in letters]
    store.file(games)
    store.save_settings(store.settings().finishing_lesson("runs", NOON), NOON)
    for seconds in (50, 70):
        friends.add(store, result_of(played(moves=None, seconds=seconds)))
    old = OldTab(device, device.now).open("spider1-5").play(WINS["spider1-5"])
    old.sitting.choose("suits", "2")
    old.keeper.set_notes("friends", [result_of(played(moves=None, seconds=90)).write()])
    assert set(games) < set(store.records())
    assert store.settings().lessons_done == {"runs"}
    assert [result.seconds for result in friends.results_for(store, deal)] == [50, 70, 90]
    assert old.told == [NEWER.message]
    assert PREFIX + "damaged" not in device.items


def test_backups_go_both_ways_or_are_refused_as_newer():
    device, old_backup = Device(), released("play.backup")
    old = OldTab(device, device.now).open("spider1-5").play("D")
    old.sitting.choose("table", "sky")
    store = Device().store()
    backup.restore(store, old_backup.Backup(old.store.settings(), old.store.records()).write(), NOON)
    assert (store.current(ORDINARY).state, store.settings()["table"]) == (PLAYING, "sky")
    assert old_backup.parse_backup(backup.make(store)).records == old.store.records()
    store.save(noted(store.current(ORDINARY)))
    with pytest.raises(released("play.record").TooNew):
        old_backup.parse_backup(backup.make(store))
