import pytest

from spider.history import log
from spider.history.faults import DAMAGED_DATA, TooNew
from spider.history.record import LINKED, parse_record
from spider.history.statistics.figures import variant_id
from spider.rules.actions import DEAL, UNDO
from spider.rules.errors import Malformed
from spider.rules.notation import parse_deal
from spider.rules.written import position_deal
from tests.history.records import played

POSITION = position_deal(parse_deal("spider2-relaxed-7").opening()).id
SPELLED = parse_deal("spider1-5")._replace(number=None, spelled=parse_deal("spider1-5").faces()).id
PLAIN = played(moves="D D")


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"marks": "aprsu"},
        {"deal_id": "daily-2027-01-30"},
        {"deal_id": "spiderette4-relaxed-gaps-4294967295"},
        {"deal_id": SPELLED},
        {"deal_id": "spider4-pysol-4242"},
        {"deal_id": "spider4-gaps-kpat-4242"},
        {"deal_id": POSITION},
        {"marks": f"a{LINKED}u"},
        {"hints": 1},
        {"accuracy": 0},
        {"bookmarks": (0, 2)},
        {"removed_bookmarks": (1, 1)},
        {"groups": ((0, 2),)},
        {"earlier_seconds": (0, 7), "starting_seconds": (0, 3)},
        {"clock_resets": 1},
        {"unknown": ("later=a-b.c",), "marks": "z"},
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_record_reads_back_as_it_was_written(fields):
    record = PLAIN._replace(**fields)
    assert record.write().startswith("2,")
    assert parse_record(record.write()) == record


@pytest.mark.parametrize("extra", ["v=101.2", "v=5", "b=3", "b=", "b=1..2", "g=0", "h=-1", "h=1e9", "r=9", "H=1", "h"])
def test_a_damaged_field_is_refused(extra):
    with pytest.raises(Malformed) as refusal:
        parse_record(f"2{PLAIN.write()[1:]},{extra}")
    assert refusal.value.reason == DAMAGED_DATA


def test_a_later_version_is_told_from_damage():
    with pytest.raises(TooNew):
        parse_record(f"9{PLAIN.write()[1:]}")


@pytest.mark.parametrize(
    ("deal_id", "variant"),
    [
        ("daily-2027-01-30", "spider1"),
        ("spiderette4-gaps-9", "spiderette4-gaps"),
        ("spider2-pysol-ms6000000000", "spider2"),
        ("spider4-gaps-kpat-4242", "spider4-gaps"),
        (POSITION, "spider2-relaxed"),
    ],
    ids=range(5),
)
def test_every_kind_of_deal_has_its_variant(deal_id, variant):
    assert variant_id(PLAIN._replace(deal_id=deal_id)) == variant


def test_a_log_keeps_every_attempt():
    assert log.attempts(log.RESTART.join([log.pack([DEAL, UNDO]), log.pack([DEAL]), ""])) == [[DEAL, UNDO], [DEAL], []]


def test_an_earlier_reviews_accuracy_is_kept_but_only_a_new_one_is_shown():
    row = f"{PLAIN.write()},a=1.2"
    old = parse_record(row)
    assert (old.final_accuracy, old.write()) == (None, row)
    assert parse_record(old.with_accuracy(80).write()).final_accuracy == 80
