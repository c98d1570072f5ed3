"""Connects the browser's events to the game, and opens the table."""

import gc
from collections.abc import Generator

from spider.app import App
from spider.history.saves import PREFIX
from spider.host import events, page, schedule, shell
from spider.rules.notation import write_start
from spider.screens import pointer

SETTLE_MS = 400  # what the first frames do not need waits this long


def connect(app: App) -> None:
    events.on("pointer", pointer.Pointer(app).handle)
    events.on("activate", app.hands.activate)
    events.on("action", app.run)
    events.on("file", lambda action, buffer: app.run(action, buffer.to_bytes()))
    events.on("key", lambda *details: _key(app, *details))
    events.on("dialog", lambda: _dialog(app))
    events.on("resize", lambda: _resize(app))
    events.on("preferences", lambda: app.run("settings.apply"))
    events.on("blur", app.hands.drop_drag)
    events.on("visible", lambda visible: _visible(app, visible))
    events.on("online", lambda: _online(app))
    events.on("link", lambda: app.run("links.open", page.take_link()))
    events.on("storage", lambda key: _storage(app, key))
    events.listen(lambda error: _fail(app, error))

    app.show_game(deal_out=app.is_new_game)
    if link := page.take_link():
        app.run("links.open", link)
    app.stage.draw()
    page.set_flag(".tool", "disabled", False)
    page.set_flag(page.ROOT, "data-ready", True)
    app.stage.fetch_courts()
    schedule.later("settle", SETTLE_MS, lambda: _settle(app))


def _settle(app: App) -> None:
    # What exists by now lives for good, and a collection that walked it would cost a frame.
    gc.freeze()
    app.run("today.check")
    app.tell_online("ready")
    app.background.run("screens", _load_screens(), chore=True)


def _load_screens() -> Generator[float, None, None]:
    """Those that answer during play, so that their first use is as quick as any other."""
    for screen in ("toolbar", "keys", "hints", "won"):
        __import__(f"spider.screens.{screen}")
        yield 0


def _key(app: App, name: str, code: str, zone: str, chord: bool, shift: bool, repeat: bool) -> bool:
    from spider.screens.keys import Key, press

    return press(app, Key(name, code, zone, chord, shift, repeat))


def _dialog(app: App) -> None:
    app.hands.drop_drag()
    app.clock.count()
    dialog = page.open_dialog()
    if app.replay and dialog:
        app.run("watch.pause")
    if dialog != "coach":
        app.background.cancel("coach")


def _resize(app: App) -> None:
    if app.stage.needs_fitting():
        app.hands.put_back()
        app.stage.fit()
        app.hands.show_cursor()


def _visible(app: App, visible: bool) -> None:
    app.background.pause(not visible)
    app.clock.set_visible(visible)
    if visible:
        app.tell_online("visible")  # first, since another tab may have changed player
        app.refresh()
        app.run("today.check")
        return
    app.hands.drop_drag()
    app.sitting.save_clock()
    app.tell_online("hidden")
    schedule.cancel("today")
    if app.replay:
        app.run("watch.pause")


def _online(app: App) -> None:
    app.stage.fetch_courts()
    app.tell_online("online")


def _storage(app: App, key: str) -> None:
    # A hidden tab catches up when it is shown. Several writes of one action arrive in a row.
    if (not key or key.startswith(PREFIX)) and not page.is_hidden():
        schedule.later("storage", 30, lambda: _another_tab_wrote(app))


def _another_tab_wrote(app: App) -> None:
    app.tell_online("storage")
    app.refresh()


def _fail(app: App, error: Exception) -> None:
    game = app.sitting.game
    shell.fail(f"{type(error).__name__}: {error}", write_start(game.deal, game.line[: game.cursor]))
