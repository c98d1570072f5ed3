import pytest

from spider.history.settings import Settings
from tests.history.records import NOON


@pytest.mark.parametrize(
    ("switches", "size"),
    [
        ({}, "normal"),
        ({"large_indices": "on", "large_print": "off"}, "large"),
        ({"large_indices": "on", "large_print": "on"}, "largest"),
    ],
)
def test_the_print_size_follows_the_old_switches_until_it_is_chosen(switches, size):
    settings = Settings({name: (NOON, value) for name, value in switches.items()})
    assert settings["print_size"] == size
    assert settings.choosing("print_size", "normal", NOON)["print_size"] == "normal"
