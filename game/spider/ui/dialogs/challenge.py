"""A friend's challenge. Their game is already on the table behind it."""

from spider.controller.commands import Watch
from spider.controller.events import Challenged
from spider.history.sharing.result import Result
from spider.text import games
from spider.text.messages import facts
from spider.text.results import challenge
from spider.ui.screen import Heard, Routes, Screen


class ChallengeDialog(Screen):
    def routes(self) -> Routes:
        return {"friend.open": lambda _: self._open(), "friend.watch": lambda _: self._watch()}

    def hear(self, event: Heard) -> None:
        if isinstance(event, Challenged):
            self._show(event.result)

    def _open(self) -> None:
        for result in self.controller.history.friends_results(self.controller.games.game.deal)[-1:]:
            self._show(result)

    def _show(self, result: Result) -> None:
        self._result = result
        self.page.set_text("#friend-deal", facts(games.deal_name(result.game.deal), *games.caveats(result.marks)))
        self.page.set_text("#friend-text", challenge(result))
        self.page.set_shown("#friend-warning", self.controller.games.can_spoil(result.game.deal))
        self.ui.show_dialog("friend")

    def _watch(self) -> None:
        self.controller.do(watching(self._result))


def watching(result: Result) -> Watch:
    return Watch(result.game.deal, tuple(result.game.actions), "friend")
