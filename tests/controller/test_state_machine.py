"""Whatever two tabs do, with reloads, midnights and a wrong clock, no game is lost and none counts twice."""

import random
from unittest import mock

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from spider.controller import commands
from spider.controller.events import Refused, RestartPriced, SavingChanged
from spider.controller.games.recorded_game import earlier_attempts
from spider.history.merge import leading
from spider.history.record import LEFT, PLAYING, UNCOUNTED, WON
from spider.history.statistics.variant_history import variant_history
from spider.rules.actions import DEAL, UNDO
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from tests.controller.host import Browser, command_of
from tests.rules.games import WINS, seeded

DEALS = ["spiderette1-1", "spider2-7", "daily-2027-01-30", "daily-2027-01-31"]
YEARS = 3 * 365
ANYWHERE = [
    commands.MoveCards(0, 1, 9), commands.MoveSequence(0, 1, 1), commands.TapCards(0, 9), commands.Undo(),
    commands.Redo(), commands.ReturnToAttempt(), commands.NameCard(0, 1), commands.TakeBackName(), commands.PlayHint(),
    commands.PreviewHint(), commands.FinishForMe(), commands.TakeWayOut(), commands.WatchWayOut(), commands.MyGame(),
    commands.OpenDeal(parse_deal("spider1-5"), (UNDO,)), commands.OpenDaily(1), commands.OpenDaily(99_999),
    commands.OpenTimeline(), commands.OpenLesson("runs"), commands.OpenLesson("none"), commands.StepBy(-1),
    commands.PlayFromHere(), commands.BackToDeal(), commands.WatchBetterPlan(0), commands.Close(),
    commands.ImportBackup("nonsense"), commands.LeavePractice(),
    commands.OpenPuzzle(1), commands.OpenPuzzle(0), commands.OpenOwnPuzzle(), commands.UndoAll(499),
]  # fmt: skip
tabs, picks = st.integers(0, 1), st.integers(0, 20)


class TwoTabs(RuleBasedStateMachine):
    """A tab hears of the other's writes only by the rule `hear`, so it often acts on what is out of date."""

    def __init__(self):
        super().__init__()
        self.same_ids = mock.patch("os.urandom", random.Random(1).randbytes)
        self.same_ids.start()
        self.browser = Browser()
        self.store, self.now = self.browser.store(), self.browser.clock
        self.tabs = [self.browser.tab(), self.browser.tab()]
        self.is_ahead = False
        self.played = {}  # a game's ID: every log that a table has shown of it
        self.given_up, self.won = set(), set()

    def teardown(self):
        self.same_ids.stop()

    def do(self, tab, command, gives_up=None):
        """True unless it was refused."""
        before = self.all_of(tab)
        events = self.tabs[tab].events_of(command)
        assert not [event for event in events if isinstance(event, SavingChanged)]
        record = self.tabs[tab].record
        if record.steps:
            self.played.setdefault(record.id, set()).add(record.log)
        if record.state == WON:
            self.won.add(record.id)
        if any(isinstance(event, Refused) for event in events):
            assert self.all_of(tab) == before
            return False
        if gives_up and gives_up.id in self.played:
            self.given_up.add(gives_up.id)
            assert self.lead(gives_up).state != PLAYING or self.lead(gives_up).log != gives_up.log
        return True

    def all_of(self, tab):
        """What a refused command must leave as it was."""
        tab = self.tabs[tab]
        return dict(self.browser.items), tab.record, tab.mode, tab.mode.view, tab.situation

    def lead(self, record):
        return self.store.copies_of(record.id)[0]

    def is_under_way(self, tab):
        """What was just played or resumed is no loss, and is what a reload shows."""
        record = self.tabs[tab].record
        if record.steps and record.id not in self.won:
            self.given_up.discard(record.id)
            assert (self.lead(record).state, self.lead(record).log) == (PLAYING, record.log)
        assert self.browser.tab().position == self.tabs[tab].position

    def pick(self, number):
        order = list(self.played)
        lines = sorted(self.store.records(), key=lambda line: order.index(line.id))
        return lines[number % len(lines)] if lines else None

    @rule(tab=tabs, choices=st.lists(picks, min_size=1, max_size=2))
    def play(self, tab, choices):
        for choice in choices:
            game = self.tabs[tab].games.game
            actions = [*game.position.legal(), *([UNDO] if game.cursor else [])]
            if actions and self.do(tab, command_of(actions[choice % len(actions)])):
                self.is_under_way(tab)

    @rule(tab=tabs)
    def win(self, tab):
        table = self.tabs[tab].games
        if table.record.deal_id in WINS and not table.current.won:
            for action in [*[UNDO] * table.game.cursor, *parse_actions(WINS[table.record.deal_id])]:
                self.do(tab, command_of(action))

    @rule(tab=tabs)
    def restart(self, tab):
        before = self.tabs[tab].position
        if self.tabs[tab].games.game.actions and not before.won and self.do(tab, commands.Restart()):
            if self.tabs[tab].games.pays_to_restart:
                assert self.do(tab, commands.UndoAll(self.tabs[tab].last(RestartPriced).score))
            self.is_under_way(tab)

    @rule(tab=tabs)
    def new_game(self, tab):
        assert self.do(tab, commands.NewGame(), gives_up=self.tabs[tab].record)

    @rule(tab=tabs, deal=st.sampled_from(DEALS), moves=st.sampled_from([(), (), (DEAL,)]), then_play=st.booleans())
    def follow_link(self, tab, deal, moves, then_play):
        games = self.store.games_of(deal)
        if self.do(tab, commands.OpenDeal(parse_deal(deal), moves)):
            self.is_under_way(tab)
            if not moves and any(game.state != WON and UNCOUNTED not in game.marks for game in games):
                assert self.tabs[tab].record.steps or any(game.is_win for game in games)
            if then_play:
                self.play(tab, [0])

    @rule(tab=tabs, command=st.sampled_from([commands.OpenDaily(), commands.MyGame()]))
    def switch(self, tab, command):
        if self.do(tab, command):
            self.is_under_way(tab)

    @rule(tab=tabs, number=picks, to_attempt=st.booleans())
    def resume(self, tab, number, to_attempt):
        if (line := self.pick(number)) and line.state != WON:
            attempt = next(iter(earlier_attempts(line)), None) if to_attempt else None
            assert self.do(tab, commands.Resume(line, attempt and attempt.number))
            game = Game.replay(line.deal, attempt.actions) if attempt else line.replay()
            assert self.tabs[tab].position == game.position
            self.is_under_way(tab)

    @rule(tab=tabs, number=picks)
    def give_up(self, tab, number):
        if line := self.pick(number):
            assert self.do(tab, commands.GiveUp(self.lead(line)), gives_up=self.lead(line))

    @rule(tab=tabs, number=picks)
    def deal_again(self, tab, number):
        if line := self.pick(number):
            is_taken_up = line.is_daily and not self.store.wins_of(line.deal_id)
            self.do(tab, commands.PlayAgain(line), gives_up=None if is_taken_up else self.tabs[tab].record)

    @rule(tab=tabs, number=picks, choices=st.lists(st.integers(0, 99), min_size=1, max_size=5))
    def press_anything(self, tab, number, choices):
        """Most of these are refused, in most modes."""
        record = self.pick(number) or self.tabs[tab].record
        anything = [
            *ANYWHERE,
            commands.Resume(record, attempt=number),
            commands.Resume(record._replace(id="gone-erased", steps=1, log="__")),
            commands.OpenReview(record),
            commands.WatchOwnGame(record),
        ]
        for choice in choices:
            self.do(tab, anything[choice % len(anything)])
        while not self.tabs[tab].is_playing:
            self.do(tab, commands.Close())

    @rule(tab=tabs)
    def hear(self, tab):
        before = self.store.records()
        self.do(tab, commands.Refresh())
        assert self.store.records() == before

    @rule(tab=tabs)
    def reload(self, tab):
        self.do(tab, commands.SetVisible(False))
        self.tabs[tab] = self.browser.tab()

    @rule(days=st.sampled_from([0.6, 0.6, 8]))
    def time_passes(self, days):
        for tab in self.tabs:
            tab.scheduler.wait(2000)
        self.now.advance(days=days)

    @rule()
    def the_clock_goes_wrong_or_is_put_right(self):
        self.is_ahead = not self.is_ahead
        self.now.advance(days=YEARS if self.is_ahead else -YEARS)

    @invariant()
    def every_game_is_there_and_counts_as_the_player_left_it(self):
        records, now = self.store.records(), self.now()
        for game, logs in self.played.items():
            stored = [line.log for line in records if line.id == game]
            assert all(any(line.startswith(log) for line in stored) for log in logs)
        leads = leading(records)
        assert {lead.id for lead in leads if lead.state == WON} == self.won
        assert {lead.id for lead in leads if lead.state == LEFT} <= self.given_up
        waiting = {lead for lead in leads if lead.is_waiting(now)}
        assert waiting <= {*self.store.unfinished(now)}

        variants = [variant_history(self.store, variant, now) for variant in ("spider1", "spider2", "spiderette1")]
        assert {line for found in variants for line in found.latest(99, now)} == {*records}
        counts = [game.id for found in variants for game in found.games]
        assert len(counts) == len({*counts})
        assert not {*counts} & {lead.id for lead in leads if lead in waiting or UNCOUNTED in lead.marks}


TestTwoTabs = TwoTabs.TestCase
# Shrinking a failure takes many minutes, and thirty steps can be read as they are.
TestTwoTabs.settings = settings(seeded, max_examples=50, stateful_step_count=30, phases=[Phase.generate])
