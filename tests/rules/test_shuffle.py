from collections import Counter
from hashlib import sha256
from itertools import islice

import pytest

from spider.rules.cards import code
from spider.rules.notation import parse_deal
from spider.rules.shuffle import below, shuffled, splitmix64


def chi_squared(counts, cells):
    assert len(counts) == cells
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_the_generator_is_splitmix64():
    assert list(islice(splitmix64(0), 3)) == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


@pytest.mark.parametrize(
    ("deal", "start", "digest"),
    [
        ("spider1-1", "6S7SJS8SKS7S6S8S6S9S", "25c9c54bdfdea103"),
        ("spider4-12345", "8S4D2H6D5DQCKCAC7H7H", "7bfa987bb6003990"),
        ("spider2-4294967295", "8HAHQHQS5S7SQS4S8SKS", "6ed8f2582ffe8a2b"),
        ("spiderette4-7", "4H5SJD3C4DTDKC6H4C7D", "a1bc61e1c99db540"),
        ("daily-2027-01-31", "5S7S4S9S2S9S9SQSJS3S", "13640afc22629f99"),
        ("daily2-2027-01-31", "5S9HTH5H8STS6H9SJS6H", "4ef9eabb11e4d22b"),
        ("daily4-2027-01-31", "5HTH9S2S7H3C4C3D4SKD", "68acd1d13b6b0693"),
    ],
)
def test_an_id_names_the_same_cards_for_ever(deal, start, digest):
    cards = "".join(map(code, parse_deal(deal).faces()))
    assert cards.startswith(start)
    assert sha256(cards.encode()).hexdigest().startswith(digest)


def test_options_do_not_change_the_shuffle():
    assert parse_deal("spider2-relaxed-gaps-99").faces() == parse_deal("spider2-99").faces()


def test_the_uneven_top_of_the_range_is_thrown_away():
    assert below(3, iter([2**64 - 1, 5])) == 2


def test_every_order_is_as_likely():
    orders = Counter(shuffled((0, 1, 2, 3), seed) for seed in range(1, 24_001))
    assert chi_squared(orders, 24) < 49.7  # passed by chance 999 times in 1,000


def test_every_card_is_as_likely_in_every_place():
    places = Counter(place for seed in range(1, 1501) for place in enumerate(shuffled(tuple(range(52)), seed)))
    assert chi_squared(places, 52 * 52) < 2890  # the same odds
