import base64
import random
import textwrap
import zlib
from contextlib import suppress

import pytest

from spider.history.sharing import backup as backups
from spider.history.sharing import friends
from spider.history.sharing.backup import MOST_BYTES, MOST_GAMES, MOST_ITEMS, Backup, parse_backup
from spider.history.sharing.result import result_of
from spider.history.text import decode
from spider.rules.actions import DEAL
from spider.rules.errors import Malformed
from spider.rules.notation import parse_deal
from tests.history.device import Device, backup_text, play
from tests.history.records import NOON, played


def backup_of(device):
    return Backup(device.store().settings(), device.store().records())


def restore(device, backup):
    backups.restore(device.store(), backup.write(), device.now())
    return device


def packed(content):
    return f"SPIDER-SOLITAIRE-BACKUP-1:{base64.b64encode(zlib.compress(content.encode())).decode()}:END"


@pytest.fixture(scope="module")
def backup():
    device = Device()
    play(play(device.tab(), "daily-2027-01-30"), "spider1-5", slice(9)).choose("table", "sky")
    return backup_of(device)


def test_a_backup_carries_history_settings_and_the_game_under_way(backup):
    tab = restore(Device(), parse_backup(backup.write())).tab()
    assert (tab.record.deal_id, tab.game.cursor, tab.settings["table"]) == ("spider1-5", 9, "sky")
    assert tab.store.records() == backup.records


def test_importing_never_displaces_the_game_under_way(backup):
    device = Device()
    mine = play(device.tab(), "spider2-11", slice(2)).record
    assert restore(device, backup).tab().record == mine
    assert len(device.store().records()) == 3


def test_importing_twice_or_in_either_order_gives_the_same_history(backup):
    other = restore(Device(day="2027-01-31"), backup)
    tab = other.tab()
    tab.act(DEAL)
    play(tab, "daily-2027-01-31").choose("table", "wine")
    later = backup_of(other)
    one, two = Device(), Device()
    for device, order in (one, [backup, later]), (two, [later, backup, later, backup]):
        for each in order:
            restore(device, each)
    assert backup_of(one).records == backup_of(two).records == later.records
    assert one.tab().game.position == two.tab().game.position


def test_an_import_fills_in_settings_and_replaces_none():
    theirs, mine = Device().store(), Device().store()
    mine.choose("table", "sky", NOON)
    for name, value in ("table", "wine"), ("back", "navy"), ("send_results", "on"):
        theirs.choose(name, value, NOON + 1)
    assert backups.restore(mine, backup_text(theirs), NOON + 2) == (0, 0, 1)
    settings = mine.settings()
    assert [settings[name] for name in ("table", "back", "send_results")] == ["sky", "navy", "ask"]


def test_a_backup_carries_friends_results():
    theirs, mine = Device().store(), Device().store()
    friends.add(theirs, result_of(played(moves=None, seconds=50)))
    friends.add(mine, result_of(played(moves=None, seconds=70)))
    for _ in range(2):
        backups.restore(mine, backup_text(theirs), NOON)
    assert [result.seconds for result in friends.results_for(mine, parse_deal("spider1-5"))] == [70, 50]


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le") + b"x",
        lambda text: f"Voilà:\n{text}".replace("-", "–").replace("\n", "\u00a0").encode("cp1252"),
        lambda text: " \n ".join(textwrap.wrap(text, 17)).encode(),
        lambda text: f"Here it is:\n```\n{text}```\nSent from my phone".encode(),
        lambda text: textwrap.indent(text, "> ").encode(),
        lambda text: text.replace("-", "–").replace("\n", "\u00a0\u200b").encode(),
    ],
)
def test_a_backup_survives_editors_and_chats(backup, mangle):
    assert parse_backup(decode(mangle(backup.write()))) == backup


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: " \n", "empty"),
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text[40:], "start of this backup is missing"),
        (lambda text: text[:60] + text[64:], "damaged"),
        (lambda text: '{"games": []}', "not a Spider Solitaire backup"),
        (lambda text: "[" * 100_000, "not a Spider Solitaire backup"),
        (lambda text: text.replace("BACKUP-3", "BACKUP-4"), "newer version"),
        (lambda text: text + " " * MOST_BYTES, "too big"),
        (lambda text: packed("\n" * (MOST_BYTES + 1)), "too big"),
        (lambda text: packed("\n" * (MOST_GAMES + 1)), "too many games"),
        (lambda text: packed("[" * 5000), "nested too deeply"),
        (lambda text: packed('{"version":1,"chosen":{}}\n1,<script>'), "a game cannot be read"),
        (lambda text: packed('{"version":1,"chosen":{}}\nitem,1,seen,two words'), "an item cannot be read"),
        (lambda text: packed("\nitem,1,seen,spider1-5" * (MOST_ITEMS + 1)), "limit is 200,000"),
    ],
)
def test_a_bad_backup_is_refused_with_the_cause(backup, spoil, cause):
    with pytest.raises(Malformed, match=cause):
        parse_backup(spoil(backup.write()))


def test_a_scrambled_backup_is_refused_or_leaves_the_game_playable(backup):
    chance = random.Random(1)
    content = "\n".join([backup.settings.write(), *(record.write() for record in backup.records)])
    accepted = 0
    for _ in range(400):
        at = chance.randrange(len(content))
        noise = chance.choice(["", "9", "-", ",", "\n", "..", "²", "A", "[", '"', "1e999", "null"])
        with suppress(Malformed):
            scrambled = parse_backup(packed(content[:at] + noise + content[at + chance.choice([0, 1, 2]) :]))
            device = restore(Device(), scrambled)
            assert not device.tab().current.won
            assert device.figures().played <= 2
            accepted += 1
    assert 0 < accepted < 400
