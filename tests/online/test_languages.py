"""The account's screens and the service's refusals go through the catalogue."""

from spider.text import language
from tests.online.visitor import Visitor
from tests.server.callers import PASSWORD
from tests.server.wins import winning_moves
from tests.ui import pseudo


def test_no_words_bypass_the_catalogue(online_markup, art_folder, service, monkeypatch):
    monkeypatch.setattr(language, "catalogue", language.ENGLISH)
    player, found = pseudo.switch(Visitor(pseudo.page_in_pseudo(online_markup), art_folder, service)), set()

    def follow(route, value=""):
        player.send("action", route, value)
        found.update(pseudo.english_in(player.wait(1000)))

    follow("daily.play")
    player.play(winning_moves(day=player.controller.games.today)).wait(1000)
    follow("standings.answer", "on")
    follow("standings.open")
    follow("account.enter", "sign-up")
    for name in "A", "Ada":
        found |= pseudo.english_in(player.submit(name=name, password=PASSWORD, games="move"))
        assert name == "Ada" or "жж" in player.text("#sign-up .outcome")
    for route in "account.code_kept", "settings.open", "account.open", "data.ask_erase", "account.sign_out":
        follow(route)
    assert found == set()
