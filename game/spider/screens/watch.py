"""The replay bar: step, play, scrub, and take over from Show me."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spider.host import page, schedule
from spider.rules.actions import DEAL, UNDO
from spider.rules.errors import Illegal, Malformed
from spider.rules.notation import parse_actions, parse_deal

from . import feedback
from .replay import Replay
from .twin import CURSOR_COLUMN

if TYPE_CHECKING:
    from spider.app import App

STEP_MS = 620


def begin(app: App, replay: Replay) -> None:
    app.interrupt()
    app.sitting.save_clock()
    app.background.cancel("outlook")
    app.run("finish.withdraw")
    page.close_dialogs()
    app.replay = replay
    page.set_attribute("#watch-step", "max", str(len(replay.actions)))
    page.set_shown("#take-over", replay.is_ahead)
    _show_bar(watching=True)
    page.focus("#watch-play")
    app.hands.empty()
    app.notices.clear()
    app.stage.open(replay.frame.position)
    app.notices.announce(f"{replay.title}, in {len(replay.actions)} steps.")
    _set_playing(replay, False)
    _show_step(app, replay)


def replay(app: App, text: str) -> None:
    """Somebody else's game: a deal's ID, a space, and the moves."""
    deal_id, _, moves = text.partition(" ")
    try:
        deal = parse_deal(deal_id)
        watched = Replay(deal, parse_actions(moves), "Replay")
    except (Illegal, Malformed) as trouble:
        page.close_dialogs()
        app.notices.say(f"That game cannot be watched. {trouble}")
        return
    app.sitting.peek_at(deal)
    begin(app, watched)


def forward(app: App, _: str) -> None:
    pause(app, "")
    _step(app)


def back(app: App, _: str) -> None:
    if app.replay:
        scrub(app, str(app.replay.step - 1))
        app.notices.announce(f"Step {app.replay.step}.")


def scrub(app: App, step: str) -> None:
    if replay := app.replay:
        pause(app, "")
        replay.step = max(0, min(len(replay.actions), int(step)))
        app.stage.show(replay.frame.position)
        _show_step(app, replay)


def toggle(app: App, _: str) -> None:
    if replay := app.replay:
        if not replay.playing and replay.step == len(replay.actions):
            scrub(app, "0")
        _set_playing(replay, not replay.playing)
        if replay.playing:
            _step(app)


def pause(app: App, _: str) -> None:
    if app.replay:
        _set_playing(app.replay, False)


def take_over(app: App, _: str) -> None:
    if not (replay := app.replay):
        return
    if replay.frames[0].position != app.sitting.game.position:
        close(app, "")
        app.notices.say("Your game has moved on in another tab, so this line no longer fits it.")
    elif app.change_game(lambda: app.sitting.play_shown(replay.actions[: replay.step]), same_deal=True):
        if app.position.won:
            app.run("won.open")
        else:
            app.notices.say("Your move.")


def close(app: App, _: str) -> None:
    if app.replay:
        app.show_game(same_deal=app.replay.is_ahead, deal_out=False)
        app.notices.announce("Back in your game.")


def stop(app: App, _: str) -> None:
    """Takes the replay off the table, for the game to return."""
    app.replay = None
    schedule.cancel("watch")
    focused = page.has_focus("#watchbar")
    _show_bar(watching=False)
    if focused:
        page.focus(CURSOR_COLUMN)


def _step(app: App) -> None:
    replay = app.replay
    if not replay or replay.step == len(replay.actions):
        return
    before, action = replay.frame.position, replay.actions[replay.step]
    replay.step += 1
    if action == UNDO:
        app.stage.show(replay.frame.position)
        app.notices.announce("Undo.")
    else:
        feedback.show_play(app, action, before, replay.frame.position)
    _show_step(app, replay)
    if replay.step == len(replay.actions):
        _set_playing(replay, False)
    elif replay.playing:
        slow = action == DEAL or len(replay.frame.position.runs) > len(before.runs)
        schedule.later("watch", STEP_MS * (app.stage.pace or 1) * (1 + slow), lambda: _step(app))


def _show_step(app: App, replay: Replay) -> None:
    page.set_value("#watch-step", str(replay.step))
    app.hands.empty()
    app.hands.show_cursor()
    app.standing.show()
    app.clock.count()


def _set_playing(replay: Replay, playing: bool) -> None:
    replay.playing = playing
    schedule.cancel("watch")
    page.set_flag("#watch-play", "data-playing", playing)
    page.set_text("#watch-play span", "Stop" if playing else "Play")


def _show_bar(*, watching: bool) -> None:
    page.set_shown("#watchbar", watching)
    page.set_shown("#toolbar", not watching)
