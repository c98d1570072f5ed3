"""Commands in, events out."""

import importlib
import pkgutil

import pytest

import spider
from spider.controller import events
from spider.controller.commands import (
    Choose,
    Close,
    DealRow,
    MoveCards,
    MoveSequence,
    Redo,
    SetCovered,
    SetVisible,
    StepBy,
    Undo,
    Watch,
)
from spider.controller.play.moves import NO_REDO, NO_ROUTE
from spider.controller.viewer.viewer_mode import ONLY_LOOKING
from spider.history.storage.browser import FULL
from spider.rules.actions import DEAL, Move
from spider.rules.notation import parse_deal
from spider.rules.sequences import routes, sequence_length
from tests.positions import EASY, SHORT, STUCK, line
from tests.rules.games import after


def test_every_module_outside_the_host_imports_without_a_browser():
    names = [module.name for module in pkgutil.walk_packages(spider.__path__, "spider.")]
    layers = ("controller", "text", "ui", "table", "online", "history")
    imported = [importlib.import_module(name) for name in names if name.split(".")[1] in layers]
    assert spider.ui.dialogs.statistics in imported


def test_a_command_is_answered_by_events_and_a_refusal_by_its_reason(tab):
    before, dealt = after(EASY, "D").positions
    tab.open(EASY).do(Choose("tip_deal", "off"))
    assert tab.events_of(DealRow()) == [events.Played((DEAL,), (before, dealt))]
    assert tab.events_of(Undo()) == [events.Undone((DEAL,), before)]
    assert tab.events_of(Redo()) == [events.Played((DEAL,), (before, dealt), redo=True)]
    assert tab.refusal(Redo()) is NO_REDO


def test_commands_are_frozen_and_check_their_fields():
    assert Undo() != Redo()
    with pytest.raises(AttributeError):
        StepBy(1).steps = 2
    with pytest.raises(TypeError):
        StepBy(stepps=1)


def test_a_mode_takes_only_its_own_commands(tab):
    tab.open(EASY).play("D").must(Watch(parse_deal(SHORT), (DEAL,), "stranger"), StepBy(1))
    assert tab.position == after(SHORT, "D").position
    assert tab.refusal(MoveCards(0, 1)) is tab.refusal(Undo()) is ONLY_LOOKING
    assert tab.must(Close()).position == after(EASY, "D").position


def test_a_listener_cannot_call_back(tab):
    tab.listeners.append(lambda _: tab.do(Undo()))
    with pytest.raises(RuntimeError):
        tab.do(DealRow())


def test_a_reload_returns_to_the_same_position_with_its_undo_and_redo(tab):
    tab.open(SHORT).play(line(SHORT, stop=9) + " U U").do(Choose("table", "wine"))
    again = tab.reloaded()
    assert (again.mode.view, str(again.games.game.redo)) == (tab.mode.view, line(SHORT, 7, 8))
    assert again.settings["table"] == "wine"


def a_sequence():
    """A line of play, and a sequence that takes several moves after it."""
    game = after("spider2-11", line("spider2-11"))
    for cursor, position in enumerate(game.positions):
        for source in range(10):
            size = sequence_length(position, source)
            for target, route in routes(position, source, size).items() if size else ():
                if len(route) > 2:
                    return line("spider2-11", stop=cursor), MoveSequence(source, target, size), len(route)
    raise AssertionError


def test_a_sequence_is_scored_as_its_moves_and_undone_and_redone_as_one_after_a_reload(tab):
    moves, command, length = a_sequence()
    start, score, made = tab.open("spider2-11").play(moves).mode.view
    end = tab.must(command).position
    assert tab.record.moves == made + length
    assert all(isinstance(play, Move) for play in tab.last(events.Played).plays)
    tab = tab.reloaded().must(Undo())
    assert (tab.position, tab.record.score) == (start, score - 2 * length)
    assert tab.reloaded().must(Redo()).position == end
    assert tab.reloaded().must(Undo(), Undo()).games.game.cursor == len(moves.split()) - 1
    assert tab.open(EASY).refusal(MoveSequence(0, 2, 1)) is NO_ROUTE


def test_the_clock_counts_only_while_the_cards_can_be_seen(tab):
    def seconds_after(milliseconds, *commands):
        tab.must(*commands).scheduler.wait(milliseconds)
        return tab.games.current.played_ms // 1000

    tab.open(EASY)
    assert seconds_after(9000) == 0
    assert seconds_after(3100, DealRow()) == 3
    assert seconds_after(20_000, SetVisible(False)) == 3
    assert seconds_after(20_000, SetVisible(True), SetCovered(True)) == 3
    assert seconds_after(20_000, SetCovered(False), Watch(parse_deal(SHORT), (DEAL,), "stranger")) == 3
    assert seconds_after(1100, Close()) == 4
    assert tab.must(SetVisible(False)).reloaded().record.seconds == 4


def test_being_stuck_is_a_state(tab):
    tab.open(STUCK[0]).play(STUCK[1]).do(MoveCards(0, 1))
    assert tab.situation == tab.reloaded().situation == "stuck"
    assert tab.must(Undo()).situation == "open"


def test_a_full_store_is_told_and_so_is_its_end(browser, tab):
    tab.open(EASY).play("D")
    browser.room = browser.used
    tab.play("D").scheduler.wait(10_000)
    assert tab.last(events.SavingChanged).problem is FULL
    browser.room *= 2
    tab.scheduler.wait(3000)
    assert tab.last(events.SavingChanged).problem is None
    assert tab.reloaded().position.deals_left == 3
