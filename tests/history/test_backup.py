import base64
import random
import textwrap
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spider.history.backup import MOST_BYTES, MOST_GAMES, Backup, parse_backup
from spider.history.merge import merge
from spider.history.record import LEFT, PLAYING, WON, Record
from spider.history.text import decode
from spider.rules.actions import DEAL
from spider.rules.errors import Malformed
from tests.history.device import Device, play
from tests.rules.games import seeded


def backup_of(device):
    return Backup(device.store().settings(), device.store().records())


def restore(device, backup):
    store = device.store()
    store.absorb(backup.records)
    store.save_settings(backup.settings)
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
    assert backup_of(one) == backup_of(two) == later
    assert one.tab().game.position == two.tab().game.position


@st.composite
def copies(draw):
    log = "".join(draw(st.lists(st.sampled_from(["__", "--"]), min_size=1, max_size=3)))
    state, touched = draw(st.sampled_from([PLAYING, LEFT, WON])), draw(st.integers(1, 4))
    marks = draw(st.sampled_from(["", "a"]))
    return Record(
        draw(st.sampled_from("AB")) * 11, "spider1-5", state, 0, touched, 0, 500, 0, 0, len(log) // 2, marks, log
    )


@seeded
@given(*[st.lists(copies(), max_size=4)] * 3)
def test_merging_is_a_union(one, two, three):
    whole = merge(one + two + three)
    assert merge(merge(one + two) + three) == merge(merge(three) + merge(two + one)) == merge(whole + one) == whole
    for copy in one:
        assert any(kept.id == copy.id and kept.log.startswith(copy.log) for kept in whole)


@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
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
        (lambda text: text[40:], "start of that backup is missing"),
        (lambda text: text[:60] + text[64:], "damaged"),
        (lambda text: '{"games": []}', "not a Spider Solitaire backup"),
        (lambda text: "[" * 100_000, "not a Spider Solitaire backup"),
        (lambda text: text.replace("BACKUP-1", "BACKUP-3"), "newer version"),
        (lambda text: text + " " * MOST_BYTES, "too big"),
        (lambda text: packed("\n" * (MOST_BYTES + 1)), "too big"),
        (lambda text: packed("\n" * (MOST_GAMES + 1)), "too many games"),
        (lambda text: packed("[" * 5000), "nested too deeply"),
        (lambda text: packed('{"version":1,"chosen":{}}\n1,<script>'), "game is damaged"),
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
            assert not device.tab().underway.won
            assert device.figures().played <= 2
            accepted += 1
    assert 0 < accepted < 400
