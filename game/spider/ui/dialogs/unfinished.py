"""Unfinished games: each with a picture, to resume or give up."""

from spider.controller.commands import GiveUp, Resume
from spider.controller.games.recorded_game import earlier_attempts
from spider.history.record import ASSISTED, UNCOUNTED, Record
from spider.rules.errors import Explained
from spider.text import formats, games
from spider.text.messages import _, facts
from spider.ui.charts.miniature import miniature
from spider.ui.markup import Markup, button, join, tag
from spider.ui.screen import Routes, Screen
from spider.ui.ui import Ui

PAGE = 12
LATEST_ATTEMPTS = 3  # the timeline has them all


class UnfinishedDialog(Screen):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self._listed: list[Record] = []
        self._most = PAGE

    def routes(self) -> Routes:
        return {
            "unfinished.open": lambda _: self._open(),
            "unfinished.more": lambda _: self._more(),
            "unfinished.resume": lambda at: self._resume(int(at)),
            "unfinished.attempt": lambda pair: self._resume(*map(int, pair.split(","))),
            "unfinished.give_up": lambda at: self._give_up(int(at)),
        }

    def _open(self) -> None:
        self.ui.interrupt()
        self._most = PAGE
        self._show("")
        self.ui.show_dialog("unfinished")

    def _more(self) -> None:
        first_new = self._most
        self._most += PAGE
        self._show("")
        self._focus(first_new)

    def _resume(self, at: int, attempt: int | None = None) -> None:
        self.controller.do(Resume(self._listed[at], attempt))

    def _give_up(self, at: int) -> None:
        record = self._listed[at]
        self.controller.do(GiveUp(record))
        if self.page.current_dialog():
            self._show(_("You gave up the game. You can still resume it."))
            self._focus(next((at for at, game in enumerate(self._listed) if game.id == record.id), 0))

    def _show(self, news: str) -> None:
        page, table = self.page, self.controller.games
        found = self.controller.history.unfinished()
        found.sort(key=lambda game: game.id != table.record.id)
        self._listed = found[: self._most]
        waiting, left = list[Markup](), list[Markup]()
        for at, game in enumerate(self._listed):
            is_waiting = game.is_waiting(table.now(), {table.record.id})
            (waiting if is_waiting else left).append(self._entry(at, game, is_waiting))
        for name, entries in ("waiting", waiting), ("left", left):
            page.set_html(f"#unfinished-{name} ul", join(entries))
            page.set_shown(f"#unfinished-{name}", bool(entries))
        page.set_shown("#unfinished-none", not found)
        page.set_shown("#unfinished-more", len(found) > self._most)
        page.set_text("#unfinished-news", news)

    def _entry(self, at: int, record: Record, is_waiting: bool) -> Markup:
        try:
            picture, attempts = miniature(record.replay().position), earlier_attempts(record)
        except Explained:  # Resume says what is wrong
            picture, attempts = Markup(), []
        on_table = record.id == self.controller.games.record.id
        when = _("On the table") if on_table else formats.local(record.touched, dateStyle="medium", timeStyle="short")
        caveats = games.caveats("".join(mark for mark in record.marks if mark in ASSISTED + UNCOUNTED))
        details = facts(when, games.moves(record.moves), *caveats)
        name = f"unfinished-{at}"
        about = tag("div", tag("b", games.deal_name(record.deal)), " ", tag("small", details), id=name)
        buttons = [button(_("Resume"), "unfinished.resume", at, primary=is_waiting, aria_describedby=name)]
        if is_waiting:
            buttons.append(button(_("Give up"), "unfinished.give_up", at, aria_describedby=name))
        for number, attempt in list(enumerate(attempts, 1))[-LATEST_ATTEMPTS:]:
            label = _("Return to try {number}", number=number)
            buttons.append(button(label, "unfinished.attempt", f"{at},{attempt.number}", aria_describedby=name))
        return tag("li", picture, about, tag("div", *buttons, class_="row"))

    def _focus(self, at: int) -> None:
        """Practice that is given up leaves the list, which may then be empty."""
        self.page.focus(f'[aria-describedby="unfinished-{at}"]' if self._listed else "#unfinished-title")
