"""What a controller is handed, with time in the test's hands."""

from datetime import datetime

from spider.controller.commands import DealRow, MoveCards, OpenDeal, Start, Undo
from spider.controller.controller import Controller
from spider.controller.events import Refused
from spider.history.statistics.figures import counted, figures
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store
from spider.rules.actions import DEAL, UNDO
from spider.rules.days import day_of
from spider.rules.notation import parse_actions, parse_deal
from spider.solver.task import finish
from tests.history.memory import Clock, MemoryStorage


class ManualScheduler:
    """Timers ring in `wait`, and searches run in `finish`. Without `has_solver`, they fail as they would offline."""

    def __init__(self, clock):
        self.now = clock
        self.timers, self.jobs = {}, {}
        self.has_solver = True
        self._ticks = 0

    def ticks(self):
        return self._ticks

    def local_day(self, unix_ms):
        return day_of(datetime.fromtimestamp(unix_ms // 1000, self.now.zone).date())

    def later(self, name, milliseconds, action):
        self.jobs.pop(name, None)
        self.timers[name] = self._ticks + milliseconds, action

    def search(self, name, task, done, failed, progress, chore):
        self.cancel(name)
        self.jobs[name] = task, done, failed, progress

    def running(self, name):
        return name in self.timers or name in self.jobs

    def cancel(self, *names):
        for name in names:
            self.timers.pop(name, None)
            self.jobs.pop(name, None)

    def wait(self, milliseconds):
        end = self._ticks + milliseconds
        while due := [(when, name) for name, (when, _) in self.timers.items() if when <= end]:
            when, name = min(due, key=lambda timer: timer[0])
            self._move_to(when)
            self.timers.pop(name)[1]()
        self._move_to(end)

    def step(self, name):
        """One step of a search that has more to come."""
        task, _, _, progress = self.jobs[name]
        progress(next(task))

    def finish(self, *jobs):
        """Runs those searches, and any that they lead to, to their end."""
        while job := next((job for job in jobs if job in self.jobs), None):
            task, done, failed, _ = self.jobs.pop(job)
            done(finish(task)) if self.has_solver else failed()

    def _move_to(self, ticks):
        self.now.advance(seconds=(ticks - self._ticks) / 1000)
        self._ticks = ticks


def command_of(action):
    return DealRow() if action == DEAL else Undo() if action == UNDO else MoveCards(*action)


class Tab(Controller):
    """A controller that keeps all that it has told."""

    def __init__(self, browser, **options):
        self.browser, self.scheduler, self.told = browser, ManualScheduler(browser.clock), []
        super().__init__(browser, self.scheduler, self.scheduler, **options)
        self.listeners.append(self.told.extend)
        self.do(Start())

    @property
    def record(self):
        return self.games.record

    def events_of(self, command):
        before = len(self.told)
        self.do(command)
        return self.told[before:]

    def open(self, deal_id, moves=""):
        """As a link would."""
        return self.must(OpenDeal(parse_deal(deal_id), tuple(parse_actions(moves))))

    def play(self, moves):
        return self.must(*map(command_of, parse_actions(moves)))

    def must(self, *commands):
        for command in commands:
            assert [event for event in self.events_of(command) if isinstance(event, Refused)] == []
        return self

    def refusal(self, command):
        [event] = (event for event in self.events_of(command) if isinstance(event, Refused))
        return event.error.reason

    def last(self, kind):
        return next((event for event in reversed(self.told) if isinstance(event, kind)), None)

    def reloaded(self):
        return self.browser.tab()


class Browser(MemoryStorage):
    """One profile's storage and clock, which its tabs share."""

    def __init__(self, items=(), day="2027-01-30"):
        super().__init__(items)
        self.clock = Clock(day)

    def tab(self, **options):
        return Tab(self, **options)

    def figures(self):
        games = self.tab().games
        return figures(counted(games.store.records(), self.clock(), {games.record.id}))

    def store(self):
        return Store(Saves(self, lambda problem: None))
