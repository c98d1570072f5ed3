"""The score, the moves, the clock, the suits, and whatever else is special about this game."""

from spider.text import formats
from spider.text.games import caption, suits
from spider.ui.screen import Screen


class Scoreboard(Screen):
    def refresh(self) -> None:
        writer, controller, games = self.ui.writer, self.controller, self.controller.games
        view, is_playing = controller.mode.view, controller.is_playing
        writer.text("#score", str(view.score))
        writer.attribute("#score", "data-score", str(view.score))
        writer.text("#moves", str(view.moves))
        writer.text("#time", formats.duration(games.current.played_ms // 1000) if is_playing else formats.NONE)
        writer.shown("#chance-figure", is_playing and controller.settings.on("show_chance"))
        if writer.is_new("#chance", "value", controller.chance):
            writer.text("#chance", formats.NONE if controller.chance is None else formats.chance(controller.chance))
        writer.text("#game-title", suits(view.position.variant))
        if is_playing:  # any other mode writes its own caption
            writer.text("#caption", caption(games.game.deal, games.record.marks, games.today))
