"""What the result adds for a day's game: the medal, the streak, the time until the next deal, and Share."""

from spider.controller.events import DayChecked, ResultShown
from spider.history.record import ASSISTED, Record
from spider.history.statistics import daily
from spider.history.statistics.medals import Medal, has_trophy, medal_of, score_for
from spider.rules.days import DAY_MS
from spider.rules.deals import daily_deal, daily_name
from spider.rules.notation import write_start
from spider.text import daily as words
from spider.text import formats
from spider.text.games import deal_name
from spider.text.messages import _, sentences
from spider.ui.jobs import PageJob
from spider.ui.screen import Heard, Routes, Screen

from . import sharing

MINUTE_MS = 60_000


class DailyResult(Screen):
    _record: Record  # the game that is shown
    _day: int
    _medal: Medal | None
    _streak: int  # 0 unless this win is the latest of a streak that is alive

    def routes(self) -> Routes:
        return {"won.share": lambda _: self._share()}

    def hear(self, event: Heard) -> None:
        if isinstance(event, ResultShown):
            self._show(event.record)
        elif isinstance(event, DayChecked):
            self._count_down()

    def _show(self, record: Record) -> None:
        page, day = self.page, record.deal.day
        page.set_shown("#won-share", day is not None)
        page.set_shown("#won-daily", record.is_daily)
        self._medal, self._streak = None, 0
        if day is not None:
            self._record, self._day = record, day
        if record.is_daily:
            self._show_daily_deal()
        else:
            page.set_shown("#won-medal", False)
            page.set_text("#won-par", "")

    def _show_daily_deal(self) -> None:
        page, history, record, day = self.page, self.controller.history, self._record, self._day
        played = history.dailies()
        wins = daily.first_wins(played)
        first, said = wins.get(day), []
        if first and first.id == record.id:
            self._medal = medal_of(record)
            if not record.began_on_its_day:
                said.append(_("A past Daily Deal doesn’t add to your streak."))
            elif day == max(daily.days_won(played)):
                self._streak = history.streak().current
            if self._streak:
                said.append(words.streak(self._streak))
            if has_trophy(wins, day):
                said.append(_("You have the trophy for {month}.", month=formats.month(day)))
        elif first:
            said.append(_("Your first win, with {score} points, is the one that counts.", score=first.score))
        page.set_shown("#won-medal", self._medal is not None)
        if self._medal:
            page.set_attribute("#won-medal", "class", self._medal)
            page.set_text("#won-medal b", words.medal_name(self._medal))
            page.set_text("#won-medal small", self._why_this_medal())
        page.set_text("#won-streak", sentences(*said))
        about = _("{deal}.", deal=deal_name(record.deal)), words.about_par(day), words.best_known(record.score, day)
        page.set_text("#won-par", sentences(*about))
        self._write_next_deal()

    def _why_this_medal(self) -> str:
        score, day = self._record.score, self._day
        if ASSISTED not in self._record.marks:
            return sentences(words.against_par(score, day), words.short_of_gold(score, day))
        if score >= score_for("silver", day):
            return _("An assisted win earns bronze at most.")
        return words.against_par(score, day)

    def _count_down(self) -> None:
        if self.page.current_dialog() == "won":
            self._write_next_deal()

    def _write_next_deal(self) -> None:
        games = self.controller.games
        is_done = bool(self.controller.history.wins_of(daily_deal(games.today)))
        left_ms = DAY_MS - games.now() % DAY_MS
        self.page.set_text("#won-next", words.next_deal(left_ms) if is_done else "")
        self.page.set_shown("#won-today", not is_done)
        if is_done:
            self.ui.host.scheduler.later(PageJob.COUNT_DOWN, left_ms % MINUTE_MS + 50, self._count_down)

    def _share(self) -> None:
        """`#daily` opens the day on which it is followed, so any other day needs its ID."""
        deal = self._record.deal
        is_today = self._day == self.controller.games.today
        ending = f"#{daily_name(deal.variant.suits)}" if is_today else write_start(deal)
        lines = words.shared_lines(self._record, self._day, self._medal, self._streak)
        sharing.share_link(self.ui, lines, ending, "#won-shared")
