"""The score, the moves, the clock, the suits, and whatever else is special about this game."""

from spider.controller.events import GameShown
from spider.history.sharing.result import Result
from spider.text import formats
from spider.text.daily import par_label
from spider.text.games import caption, suits
from spider.text.results import score_to_beat
from spider.ui.screen import Heard, Screen


class Scoreboard(Screen):
    _best_friend: Result | None = None  # kept, since finding it replays every friend's game

    def hear(self, event: Heard) -> None:
        if isinstance(event, GameShown):
            theirs = self.controller.history.friends_results(self.controller.games.game.deal)
            self._best_friend = max(theirs, key=lambda result: result.game.score, default=None)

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
            writer.text("#caption", caption(games.game.deal, games.record.marks, games.today, self._targets()))

    def _targets(self) -> list[str]:
        """The scores to beat: the Daily Deal's par, and a friend's."""
        deal, targets = self.controller.games.game.deal, []
        if self.controller.settings.on("hide_score"):
            return []
        if deal.is_daily and deal.day is not None:
            targets.append(par_label(deal.day))
        if self._best_friend:
            targets.append(score_to_beat(self._best_friend))
        # A name stays on one line with its score.
        return [target.replace(" ", "\u00a0") for target in targets]
