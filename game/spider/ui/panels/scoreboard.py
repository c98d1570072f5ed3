"""The score, the moves, the clock, and what kind of game this is."""

from spider.text import formats
from spider.text.games import caption, game_name
from spider.ui.markup import join, tag
from spider.ui.screen import Screen


class Scoreboard(Screen):
    def refresh(self) -> None:
        writer, controller, games = self.ui.writer, self.controller, self.controller.games
        view, is_playing = controller.mode.view, controller.is_playing
        writer.text("#score", str(view.score))
        writer.attribute("#score", "data-score", str(view.score))
        writer.text("#moves", str(view.moves))
        time = formats.duration(games.current.played_ms // 1000) if is_playing else formats.NONE
        # Each digit has a box of its own, so that the clock keeps its width.
        writer.html("#time", join(tag("i", sign) if sign.isdigit() else sign for sign in time))
        writer.shown("#chance-figure", is_playing and controller.settings.on("show_chance"))
        if writer.is_new("#chance", "value", controller.chance):
            writer.text("#chance", formats.NONE if controller.chance is None else formats.chance(controller.chance))
        is_named = is_playing and games.game.deal.day is None
        writer.text("#game-title", game_name(games.game.deal.variant) if is_named else "")
        if is_playing:  # any other mode writes its own caption
            writer.text("#caption", caption(games.game.deal, games.record.marks, games.today))
