"""The timeline's list of the game's bookmarks, and of the ways that it went before an Undo or a Restart."""

from spider.controller.commands import ChooseBranch, GoToBookmark, Resume
from spider.controller.games.branches import Line
from spider.controller.games.recorded_game import earlier_attempts
from spider.controller.viewer.timeline import MOST_BRANCHES, Timeline
from spider.rules.actions import Move, shared_length
from spider.text import games
from spider.text.messages import _, facts
from spider.ui.markup import Markup, join, option, tag
from spider.ui.screen import Routes, Screen


class EarlierTriesDialog(Screen):
    def routes(self) -> Routes:
        controller = self.controller
        return {
            "tries.open": lambda _: self._open(),
            "tries.branch": lambda number: self._show(ChooseBranch(int(number))),
            "tries.bookmark": lambda number: self._show(GoToBookmark(int(number))),
            "tries.attempt": lambda number: controller.do(Resume(controller.games.record, int(number))),
        }

    def _open(self) -> None:
        viewer = self.controller.viewer
        if not (viewer and isinstance(timeline := viewer.subject, Timeline)):
            return
        own = timeline.branches[0]
        bookmarks = [
            option(_("Bookmark {number}", number=at + 1), _place(line, own), "tries.bookmark", at)
            for at, line in enumerate(timeline.bookmarks)
        ]
        attempts = [
            option(
                _("Return to try {number}", number=place),
                _("You get back the score and the clock that it had."),
                "tries.attempt",
                attempt.number,
            )
            for place, attempt in enumerate(earlier_attempts(self.controller.games.record), 1)
        ]
        branches = [
            option(_parting(line, own), games.moves(_moves_in(line)), "tries.branch", at)
            for at, line in enumerate(timeline.branches)
        ]
        body = [
            _section(_("Bookmarks"), bookmarks),
            _section(_("Before a Restart"), attempts),
            _section(_("The ways you went"), branches),
        ]
        if timeline.has_more_branches:
            body.append(tag("p", _("This list shows only the latest {count}.", count=MOST_BRANCHES), class_="note"))
        self.page.set_html("#lines-body", join(body))
        self.ui.show_dialog("lines")

    def _show(self, command: ChooseBranch | GoToBookmark) -> None:
        self.page.close_dialogs()
        self.controller.do(command)


def _moves_in(line: Line) -> int:
    return sum(isinstance(play, Move) for play in line)


def _place(bookmark: Line, own: Line) -> str:
    return facts(_parting(bookmark, own), games.moves(_moves_in(bookmark)))


def _parting(line: Line, own: Line) -> str:
    fork = shared_length(line, own)
    if fork == len(line):
        return _("The way you’re going now")
    if moves := _moves_in(line[:fork]):
        return _("Another way, after move {number}", number=moves)
    return _("Another way, from the start")


def _section(title: str, options: list[Markup]) -> Markup:
    return tag("section", tag("h3", title), tag("div", *options, class_="options")) if options else Markup()
