"""Long play: memory, the soak, and ten times the usual history and game."""

import random
from collections import defaultdict

from spider.controller.games.recorded_game import RecordedGame
from spider.history import log
from spider.history.record import LEFT, Record, new_id
from spider.history.storage.saves import Saves
from spider.history.storage.store import Store
from spider.rules.notation import parse_deal
from tests.browser.player import PERFECT, after, face_up, link
from tests.history.memory import MemoryStorage

from .figures import Figure, ratio
from .rig import HERE, PHONE, RETINA, random_game, undisturbed, visit, yardstick

MB = 2**20
SOAK_FRAMES, SOAK_ACTIONS = 400_000, 5_000
A_PAST_TIME = 1_790_000_000_000


def memory(rig, _rounds):
    chance, heaps = random.Random(1), []
    with rig.profile(RETINA) as context:
        player = _fast_player(rig, context)
        for number in range(1, 51):
            won = number % 5 == 0
            game = after(PERFECT["deal"], PERFECT["moves"]) if won else random_game(_deal(number), 20, chance)
            _play(player, game, frames_in_a_drag=2)
            for size in [(chance.randint(320, 1440), chance.randint(320, 900)) for _ in range(3)] + [(1440, 900)]:
                _resize(player, *size)
            heaps.append(player.page.evaluate("probe.heap()") / MB)
    yield Figure("Wasm heap at 2880×1800, after 50 games and 200 resizes", heaps[-1], 100, "MB")
    yield Figure("Its growth over the second half of that", heaps[-1] - heaps[24], 0, "MB")


def soak(rig, _rounds):
    chance, actions, number, stacks = random.Random(2), 0, 0, []
    with rig.profile({**PHONE, "device_scale_factor": 1}) as context:
        player = _fast_player(rig, context)
        while actions < SOAK_ACTIONS or player.page.evaluate("probe.frames") < SOAK_FRAMES:
            stacks.append(player.page.evaluate("probe.stack()"))
            number += 1
            game = random_game(_deal(number), 100, chance)
            _play(player, game, frames_in_a_drag=80)
            actions += len(game.actions)
        stacks.append(player.page.evaluate("probe.stack()"))
        detail = f"{player.page.evaluate('probe.frames'):,} frames, {actions:,} actions"
    yield Figure("Soak: errors", len(player.errors), 0, detail=detail)
    yield Figure("Soak: drift of the stack", max(stacks) - min(stacks), 0, "B")


def tenfold(rig, rounds):
    starts, moves, openings = defaultdict(list), defaultdict(list), defaultdict(list)
    yardsticks = []
    with rig.profile(PHONE) as usual, rig.profile(PHONE) as large:
        games = {usual: _fill(rig, usual, 2_000, 300), large: _fill(rig, large, 20_000, 3_000)}
        for _ in range(2 * rounds):
            for context, game in games.items():
                page, marks = visit(context, rig.url)
                starts[context].append(marks["ready"])
                assert page.text_content("#moves") == str(game.moves)
                page.evaluate("probe.quiet(1000)")
                moves[context] += page.evaluate(_UNDO_AND_REDO)
                game.moves += 10
                openings[context].append(page.evaluate(_OPEN_STATISTICS))
                yardsticks += [yardstick(page) for _ in range(5)]
                page.close()
    yield ratio("Opening Statistics with 20,000 games", undisturbed(openings[large]), undisturbed(yardsticks), 65)
    for what, times in ("start-up", starts), ("a move", moves):
        yield ratio(f"20,000 games and 3,000 moves: {what}", undisturbed(times[large]), undisturbed(times[usual]), 1.25)


# The browser's clock counts in tenths of a millisecond, so ten moves are timed together.
_UNDO_AND_REDO = """async () => {
    probe.events.length = 0;
    for (let count = 0; count < 20; count++) {
        document.getElementById(count % 2 ? "redo" : "undo").click();
        await new Promise((resolve) => setTimeout(resolve, 60));
    }
    const redos = probe.events.filter(({ name }) => name === "action game.redo");
    return [redos.reduce((sum, { start, end }) => sum + end - start, 0) / redos.length];
}"""

_OPEN_STATISTICS = """() => {
    const began = performance.now();
    document.querySelector('[data-action="statistics.open"]').click();
    // Asking for its height has the browser lay it out.
    if (!document.querySelector("dialog[open]").offsetHeight) throw new Error("Statistics did not open.");
    return performance.now() - began;
}"""


def _fill(rig, context, games, actions):
    """Saves a history and a game under way in this profile, and returns the game."""
    storage, chance = MemoryStorage(), random.Random(3)
    store = Store(Saves(storage, print))
    past = log.pack(random_game(_deal(1), 100, chance).actions)
    times = range(A_PAST_TIME, A_PAST_TIME + games)
    store.file([Record(new_id(), _deal(1).id, LEFT, time, time, steps=100, log=past) for time in times])
    game = random_game(_deal(2), actions, chance)
    game.act(next(iter(game.position.legal())))
    store.save(RecordedGame.begin(game.deal, A_PAST_TIME, actions=game.actions).record)
    rig.player(context).page.close()
    page = context.new_page()
    page.goto(rig.url + "licences.html")
    page.evaluate("(items) => { localStorage.clear(); Object.assign(localStorage, items) }", storage.items)
    page.wait_for_timeout(3000)  # a tab that is closed at once may lose megabytes that it has just written
    page.close()
    return game


def _deal(number):
    return parse_deal(f"{('spider1', 'spider4', 'spider2', 'spiderette4')[number % 4]}-{number}")


def _fast_player(rig, context):
    player = rig.player(context)
    player.page.evaluate((HERE / "fast_forward.js").read_text() + "undefined")
    return player


def _play(player, game, frames_in_a_drag):
    player.follow(link(game.deal.id))
    player.page.evaluate("probe.finishMotion()")
    player.page.evaluate("([actions, frames]) => probe.play(actions, frames)", [game.actions, frames_in_a_drag])
    assert player.columns == face_up(game.position), f"The table of {game.deal.id} differs from native Python's."


def _resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("() => { probe.emit('resize'); probe.finishMotion() }")
