"""A device without a browser: the game's own controller, with the network and the timers in the test's hands."""

import json

from spider.controller import commands
from spider.controller.controller import Controller
from spider.history.statistics.daily import streak_of
from spider.online.account import Account
from spider.online.changes import Delete, SignIn, SignUp
from spider.online.exchange import NO_REPLY, Failure
from spider.online.holdings import count_unsynced
from spider.online.session import open_store
from spider.rules.days import day_at
from spider.rules.notation import parse_actions, parse_deal
from tests.history.memory import MemoryStorage
from tests.server.callers import PASSWORD
from tests.server.wins import winning_actions


def working(request, ask):
    return ask()


def down(request, ask):
    return NO_REPLY, ""


def losing_replies(request, ask):
    ask()
    return NO_REPLY, ""


def failing(path):
    """The service has a fault in one route, and the others work."""
    fault = json.dumps({"error": "fault", "reason": "fault", "message": "The service failed.", "values": {}})
    return lambda request, ask: (500, fault) if request.path.endswith(path) else ask()


def repeating(request, ask):
    """Each request arrives twice, and the second answer comes back."""
    ask()
    return ask()


def breaking_at(path, fault=losing_replies, then=working):
    """Works until a request for that path meets the fault."""
    broken = []

    def network(request, ask):
        if broken:
            return then(request, ask)
        if not request.path.endswith(path):
            return ask()
        broken.append(request)
        return fault(request, ask)

    return network


class Idle:
    """A clock, and a scheduler that never calls back."""

    def __init__(self, now):
        self.now = self.ticks = now
        self.local_day = day_at

    def __getattr__(self, _):
        return lambda *_: False


class Device:
    def __init__(self, service, storage=None):
        self.service = service
        self.storage = storage or MemoryStorage()
        self.network = working
        self.clock_error = 0
        self.requests, self.news = [], []
        self.reload()

    def reload(self):
        self.out, self.timers = [], {}
        self.game = Controller(self.storage, Idle(self.now), Idle(self.now), open_store)
        self.account = Account(self.game.store, self, self)
        return self

    def start(self):
        self.account.wake()
        self.settle()
        return self

    # The account's host and listener

    def now(self):
        return self.service.now + self.clock_error

    def send(self, request, replied):
        self.requests.append(request)
        self.out.append((request, replied))

    def later(self, name, milliseconds, action):
        self.timers[name] = milliseconds, action

    def cancel(self, name):
        self.timers.pop(name, None)

    def player_changed(self, store):
        self.game.do(commands.ChangePlayer(store))

    def arrived(self, arrival):
        self.game.do(commands.Refresh("account"))
        if arrival.forked:
            self.news.append("forked")

    def lost_account(self, state):
        self.news.append(type(state).__name__)

    def progressed(self):
        pass

    # The network and the timers

    def ask(self, request):
        url = self.service.url + request.path
        response = self.service.http.request(request.method, url, headers=request.headers, content=request.body)
        return response.status_code, response.text

    def answer(self, at=0):
        request, replied = self.out.pop(at)
        replied(*self.network(request, lambda: self.ask(request)))

    def settle(self):
        while self.out:
            self.answer()

    def deliver(self):
        """Returns why the round failed, or what it had to leave."""
        self.account.player.deliver()
        self.settle()
        player = self.account.player
        return player.rounds.failure or (player.sync and player.sync.problem)

    def ring(self):
        """Lets the time pass until the next timer, and returns how long that was."""
        milliseconds, action = self.timers.pop(min(self.timers, key=lambda name: self.timers[name][0]))
        self.service.now += milliseconds
        action()
        self.settle()
        return milliseconds

    def submit(self, change):
        """Presses a form's button. Returns what was done, or raises the failure."""
        return self._await(self.account.submit, change)

    def run(self, exchange):
        return self._await(self.account.player.run, exchange)

    def _await(self, start, what):
        outcomes = []
        start(what, outcomes.append)
        self.settle()
        (outcome,) = outcomes
        if isinstance(outcome, Failure):
            raise outcome
        return outcome

    def games_sent(self):
        """Since it was last asked."""
        requests, self.requests = self.requests, []
        bodies = [json.loads(sent.body) for sent in requests if sent.path.endswith("sync")]
        return [line for body in bodies for line in body.get("games", ())]

    # The player

    def sign_up(self, name="Ada", bring=True):
        return self.submit(SignUp(name, PASSWORD, bring=bring)).recovery_code

    def sign_in(self, name="Ada", bring=True, password=PASSWORD):
        return self.submit(SignIn(name, password, bring))

    def sign_out(self):
        self.account.sign_out()
        self.settle()

    def delete(self, keep):
        self.submit(Delete(PASSWORD, keep))

    def download(self):
        return self.run(self.account.player.download())

    def choose(self, name, value):
        self.game.do(commands.Choose(name, value))

    def play(self, moves="D", deal=None):
        self.service.now += 1000
        if deal:
            self.game.do(commands.OpenDeal(parse_deal(deal)))
        self.game.games.act(*parse_actions(moves))
        return self.record

    def win(self, score=None, day=None):
        self.service.now += 1000
        day = day or self.game.games.today
        self.game.do(commands.OpenDaily(day))
        self.game.games.act(*winning_actions(score, day))
        return self.record

    def standings(self, day=None):
        return self.run(self.account.player.standings(day or self.game.games.today))

    @property
    def store(self):
        return self.game.store

    @property
    def record(self):
        return self.game.games.record

    @property
    def state(self):
        return type(self.account.state).__name__

    @property
    def unsynced(self):
        return count_unsynced(self.store.saves)

    @property
    def streak(self):
        return streak_of(self.store.dailies(), self.game.games.today).current

    @property
    def deals(self):
        return {record.deal_id for record in self.store.records()}
