"""What a frame costs, under real pointers, and that a table at rest draws none.

A limit on time is a ratio to the yardstick of probe.js, which is run between the moves.
"""

from collections import defaultdict
from statistics import median

from spider.controller.jobs import Job
from spider.rules.actions import DEAL
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from tests.browser.engines import wait_until
from tests.browser.player import PERFECT, link

from .figures import Figure, percentile_95, ratio
from .rig import IPHONE, PHONE, RETINA, slow_down, undisturbed, yardstick

IDLE_SECONDS = 10
SLICE_MS = 5  # as in spider/host/scheduler.py, which only a browser can import
# Headless Chromium never hides a tab, so the page is told that it has been.
_HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


# For a frame of each kind, and for a tap.
LIMITS = {
    "2880×1800": {"dragging": 1.25, "a move": 1.2, "a deal": 2.3, "the win": 2.1, "a tap": 5},
    "1170×2532": {"dragging": 0.65, "a move": 0.7, "a deal": 1.2, "the win": 1.3, "a tap": 5},
}


def frames(rig, _rounds):
    for size, screen in ("2880×1800", RETINA), ("1170×2532", IPHONE):
        with rig.profile(screen) as context:
            player = rig.player(context, link(PERFECT["deal"]))
            costs, baseline = _perfect_game(player)
            taps = _taps(player)
        for kind in "dragging", "a move", "a deal", "the win":
            yield _frames_figure(f"Script time a frame, {kind}, {size}", costs[kind], baseline, LIMITS[size][kind])
        whole, script, yardsticks = zip(*taps, strict=True)
        what = f"Script time of a tap and its first frame, {size}"
        figure = ratio(what, undisturbed(script), undisturbed(yardsticks), LIMITS[size]["a tap"])
        yield figure._replace(detail=f"{figure.detail}; median {median(whole):.1f} ms with the wait for the screen")


def slowed(rig, _rounds):
    with rig.profile(IPHONE) as context:
        player = rig.player(context, link(PERFECT["deal"]))
        slow_down(player.page)
        costs, baseline = _perfect_game(player)
        yield _frames_figure("Slowed four times, 1170×2532: a frame while dragging", costs["dragging"], baseline, 0.8)
        thinking, yardsticks = [], []
        for number in range(1, 11):
            player.follow(link(f"spider4-{number}", "D D")).page.evaluate("probe.quiet(600)")
            yardsticks.append(yardstick(player.page))
            events = _events_during(player, lambda: _hint(player))
            thinking += [event["end"] - event["start"] for event in events if event["name"] == "slice"]
    # A slice stops at the first step after its time is up, so what a slow machine lengthens is the overrun.
    what = "Likewise: a slice's overrun during a hint, 95th percentile"
    yield ratio(what, percentile_95(thinking) - SLICE_MS, undisturbed(yardsticks), 1.5)


def _hint(player):
    player.page.keyboard.press("h")
    wait_until(player.page, "document.querySelector('#notice:not([hidden]) [data-action^=\"hints.\"]') !== null")


def idle(rig, _rounds):
    with rig.profile(PHONE) as context:
        player = rig.player(context, link(PERFECT["deal"]))
        player.deal()
        player.page.evaluate("probe.quiet(1500)")
        names = [event["name"] for event in _events_during(player, lambda: _sit(player))]
        ticks = names.count(f"timer {Job.TICK}")
        detail = f"in {IDLE_SECONDS} s, beside {ticks} ticks of the clock"
        yield Figure("Calls into Python from an idle table", len(names) - ticks, 0, detail=detail)
        player.page.evaluate(_HIDE)
        hidden = _events_during(player, lambda: _sit(player))
        yield Figure("Calls into Python from a hidden table", len(hidden), 0, detail=f"in {IDLE_SECONDS} s")


def _sit(player):
    player.page.wait_for_timeout(IDLE_SECONDS * 1000)


def _frames_figure(what, times, baseline, most):
    figure = ratio(what, undisturbed(times), baseline, most)
    spread = f"median of {len(times)} {median(times):.1f} ms, 95th percentile {percentile_95(times):.1f} ms"
    return figure._replace(detail=f"{figure.detail}; {spread}")


def _perfect_game(player):
    """The cost of every frame by its kind, and of the yardstick."""
    game, costs, yardsticks = Game(parse_deal(PERFECT["deal"])), defaultdict(list), []
    for action in parse_actions(PERFECT["moves"]):
        game.act(action)
        yardsticks.append(yardstick(player.page))
        if action == DEAL:
            costs["a deal"] += _frame_costs(_events_during(player, player.deal, to_rest=True))
            continue
        costs["dragging"] += _frame_costs(_events_during(player, lambda move=action: _carry(player, move)))
        kind = "the win" if game.position.won else "a move"
        costs[kind] += _frame_costs(_events_during(player, player.page.mouse.up, to_rest=True))
    assert player.score == PERFECT["score"] and not player.errors
    return costs, undisturbed(yardsticks)


def _carry(player, move, steps=12):
    (x, y), (to_x, _) = player.point(move.source + 1, move.size), player.point(move.target + 1)
    mouse = player.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(to_x, y + 40, steps=steps)


def _taps(player, count=20):
    """For each tap: the time with the wait for the screen, the time without it, and the yardstick."""
    player.follow(link(PERFECT["deal"], "D D D D D"))
    times = []
    for _ in range(count):
        player.page.evaluate("probe.quiet(400)")
        events = _events_during(player, lambda: player.click(4, 6), to_rest=True)
        release = next(event for event in events if event["name"] == "pointer up")
        frame = next(event for event in events if event["name"] == "frame" and event["start"] >= release["end"])
        script = sum(event["end"] - event["start"] for event in (release, frame))
        times.append((frame["end"] - release["start"], script, yardstick(player.page)))
        player.press("Undo")
    assert player.score == 500 - 2 * count
    return times


def _events_during(player, act, to_rest=False):
    player.page.evaluate("probe.events.length = 0")
    act()
    if to_rest:
        player.page.evaluate("probe.quiet(120)")
    return player.page.evaluate("probe.events")


def _frame_costs(events):
    """Each frame, together with the pointer's moves that led to it."""
    costs, cost = [], 0
    for event in events:
        if event["name"] in ("pointer move", "frame"):
            cost += event["end"] - event["start"]
        if event["name"] == "frame":
            costs.append(cost)
            cost = 0
    return costs
