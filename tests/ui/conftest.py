import pytest

from tests.controller.host import Browser
from tests.ui.player import Player


@pytest.fixture(scope="session")
def page_markup(site_folder):
    return (site_folder / "index.html").read_text()


@pytest.fixture
def arrive(page_markup, art_folder):
    """`arrive(fragment)` opens the game in a fresh profile, on 30 January 2027 unless another `day` is given."""

    def open_game(fragment="", day="2027-01-30", **options):
        return Player(page_markup, art_folder, Browser(day=day), fragment, **options)

    return open_game
