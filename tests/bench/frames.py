"""What a frame costs, under real pointers, and that a table at rest draws none."""

from collections import defaultdict
from statistics import median

from spider.rules.actions import DEAL
from spider.rules.game import Game
from spider.rules.notation import parse_actions, parse_deal
from tests.browser.engines import wait_until
from tests.browser.player import PERFECT, link

from .figures import Figure, percentile_95
from .rig import IPHONE, PHONE, RETINA, slow_down

IDLE_SECONDS = 10
# Headless Chromium never hides a tab, so the page is told that it has been.
_HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def frames(rig, _rounds):
    for size, screen in ("2880×1800", RETINA), ("1170×2532", IPHONE):
        with rig.profile(screen) as context:
            player = rig.player(context, link(PERFECT["deal"]))
            costs = _perfect_game(player)
            taps = _taps(player)
        for kind, most in ("dragging", 4), ("a move", 8), ("a deal", 8), ("the win", 8):
            yield _spread(f"Script time a frame, {kind}, {size}", costs[kind], most)
        whole, script = zip(*taps, strict=True)
        detail = f"median of {len(taps)}, script {median(script):.1f}; 95th percentile {percentile_95(whole):.1f}"
        yield Figure(f"Release of a tap to the end of its first frame, {size}", median(whole), 16, "ms", detail)


def slowed(rig, _rounds):
    with rig.profile(IPHONE) as context:
        player = rig.player(context, link(PERFECT["deal"]))
        slow_down(player.page)
        dragging = _perfect_game(player)["dragging"]
        thinking = []
        for number in range(1, 21):
            player.follow(link(f"spider4-{number}", "D D")).page.evaluate("probe.quiet(600)")
            events = _events_during(player, lambda: _hint(player))
            thinking += [event["end"] - event["start"] for event in events if event["name"] in ("slice", "frame")]
    yield _spread("Slowed four times, 1170×2532: a frame while dragging", dragging, 16)
    yield _spread("Likewise: a frame or a slice while a hint is worked out", thinking, 16)


def _hint(player):
    player.page.keyboard.press("h")
    wait_until(player.page, "document.querySelector('#notice:not([hidden]) [data-action^=\"hints.\"]') !== null")


def idle(rig, _rounds):
    with rig.profile(PHONE) as context:
        player = rig.player(context, link(PERFECT["deal"]))
        player.deal()
        player.page.evaluate("probe.quiet(1500)")
        names = [event["name"] for event in _events_during(player, lambda: _sit(player))]
        ticks = names.count("timer tick")
        detail = f"in {IDLE_SECONDS} s, beside {ticks} ticks of the clock"
        yield Figure("Calls into Python from an idle table", len(names) - ticks, 0, detail=detail)
        player.page.evaluate(_HIDE)
        hidden = _events_during(player, lambda: _sit(player))
        yield Figure("Calls into Python from a hidden table", len(hidden), 0, detail=f"in {IDLE_SECONDS} s")


def _sit(player):
    player.page.wait_for_timeout(IDLE_SECONDS * 1000)


def _spread(what, times, most):
    detail = f"95th percentile of {len(times)}; median {median(times):.1f}, worst {max(times):.1f}"
    return Figure(what, percentile_95(times), most, "ms", detail)


def _perfect_game(player):
    game, costs = Game(parse_deal(PERFECT["deal"])), defaultdict(list)
    for action in parse_actions(PERFECT["moves"]):
        game.act(action)
        if action == DEAL:
            costs["a deal"] += _frame_costs(_events_during(player, player.deal, to_rest=True))
            continue
        costs["dragging"] += _frame_costs(_events_during(player, lambda move=action: _carry(player, move)))
        kind = "the win" if game.position.won else "a move"
        costs[kind] += _frame_costs(_events_during(player, player.page.mouse.up, to_rest=True))
    assert player.score == PERFECT["score"] and not player.errors
    return costs


def _carry(player, move, steps=12):
    (x, y), (to_x, _) = player.point(move.source + 1, move.size), player.point(move.target + 1)
    mouse = player.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(to_x, y + 40, steps=steps)


def _taps(player, count=40):
    """For each tap, the time with the wait for the screen and without it. Undo keeps a move there to make."""
    player.follow(link(PERFECT["deal"], "D D D D D"))
    times = []
    for _ in range(count):
        player.page.evaluate("probe.quiet(400)")
        events = _events_during(player, lambda: player.click(4, 6), to_rest=True)
        release = next(event for event in events if event["name"] == "pointer up")
        frame = next(event for event in events if event["name"] == "frame" and event["start"] >= release["end"])
        times.append(
            (frame["end"] - release["start"], sum(event["end"] - event["start"] for event in (release, frame)))
        )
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
