"""A device without a browser: the game's own store and sitting, with the network and the timers in the test's hands."""

import json

from spider.controller.games import Games
from spider.history.daily import days_won, streak
from spider.history.saves import Saves
from spider.online.account import Account
from spider.online.courier import Courier
from spider.online.errand import NO_REPLY, Trouble
from spider.online.session import open_store
from spider.rules.deals import daily_deal
from spider.rules.notation import parse_actions, parse_deal
from tests.history.device import Device as Storage
from tests.server.callers import PASSWORD
from tests.server.wins import winning_actions


def down(request, ask):
    return NO_REPLY, ""


def losing_replies(request, ask):
    ask()
    return NO_REPLY, ""


def working(request, ask):
    return ask()


class Device:
    def __init__(self, service, storage=None):
        self.service = service
        self.storage = storage or Storage()
        self.network = working
        self.clock_error = 0
        self.requests, self.news = [], []
        self.reload()

    def reload(self):
        self.out, self.timers = [], []
        self.saves = Saves(self.storage, self.tell)
        self.change_player()
        self.courier = Courier(self)
        self.account = Account(self.courier)

    # The link

    def now(self):
        return self.service.now + self.clock_error

    def send(self, request, replied):
        self.requests.append(request)
        self.out.append((request, replied))

    def later(self, milliseconds, action):
        self.timers = [(milliseconds, action)]

    def change_player(self):
        self.store = open_store(self.saves)
        self.sitting = Games(self.store, self.now)

    def refresh(self):
        self.sitting.refresh(follow=True)

    def tell(self, news):
        self.news.append(news)

    # The network and the timers

    def answer(self):
        request, replied = self.out.pop(0)

        def ask():
            url = self.service.url + request.path
            response = self.service.http.request(request.method, url, headers=request.headers, content=request.body)
            return response.status_code, response.text

        replied(*self.network(request, ask))

    def settle(self):
        while self.out:
            self.answer()

    def deliver(self):
        self.courier.deliver()
        self.settle()
        return self.courier.trouble

    def ring(self):
        """Lets the time pass until the courier next wakes, and returns how long that was."""
        milliseconds, action = self.timers.pop()
        self.service.now += milliseconds
        action()
        self.settle()
        return milliseconds

    def do(self, errand):
        outcomes = []
        self.courier.run(errand, outcomes.append)
        self.settle()
        (outcome,) = outcomes
        if isinstance(outcome, Trouble):
            raise outcome
        return outcome

    def games_sent(self):
        """Since it was last asked."""
        requests, self.requests = self.requests, []
        return [line for sent in requests if sent.path.endswith("sync") for line in json.loads(sent.body)["games"]]

    # The player

    def sign_up(self, name="Ada", bring=True):
        return self.do(self.account.sign_up(name, PASSWORD, listed=False, bring=bring))

    def sign_in(self, name="Ada", bring=True):
        return self.do(self.account.sign_in(name, PASSWORD, bring=bring))

    def sign_out(self, **options):
        return self.do(self.account.sign_out(**options))

    def play(self, moves="D", deal=None):
        self.service.now += 1000
        if deal:
            self.sitting.new_game()
            self.sitting.open_deal(parse_deal(deal))
        self.sitting.act(*parse_actions(moves))
        self.courier.changed()
        return self.sitting.record

    def win(self, score=None, day=None):
        self.service.now += 1000
        day = day or self.sitting.today
        self.sitting.open_deal(daily_deal(day))
        self.sitting.act(*winning_actions(score, day))

    def standings(self, day=None):
        return self.do(self.courier.standings(day or self.sitting.today))

    @property
    def streak(self):
        return streak(days_won(self.store.dailies()), self.sitting.today).current

    @property
    def deals(self):
        return {record.deal_id for record in self.store.records()}
