"""`./build.sh bench review [PART…]`: whether the review is right, and how long it takes. See docs/review.md."""

import argparse
import random
from functools import cache
from itertools import count, islice, pairwise
from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from spider.builder.site import build_site
from spider.rules.actions import Move
from spider.rules.cards import face
from spider.rules.game import Game
from spider.rules.notation import parse_deal, write_actions
from spider.rules.written import position_deal
from spider.solver import finish
from spider.solver.fair.analysis import WIDE
from spider.solver.fair.luck import luck_of
from spider.solver.fair.model import new_planner
from spider.solver.fair.paths import views_along
from spider.solver.fair.stretches import stretches_of
from spider.solver.peeking.grading import plays_out
from spider.solver.review import review
from tests.browser.pages import serving
from tests.browser.player import link
from tests.solver.games import lookalike, reshuffled
from tests.solver.people import PEOPLE
from tests.solver.players import careless, hasty_deals, hinted, with_hasty_deal

from .figures import Figure, percentile_95, report
from .rig import PHONE, Rig

VARIANTS = ("spider4", "spider2", "spider1", "spiderette2", "spider4-relaxed", "spider2-gaps")
CARELESSNESS = (0, 0.1, 0.3, 1)
FIRST_FOR_PEOPLE, SHUFFLES = 1001, 32


@cache
def played(variant, number, share=0):
    deal = parse_deal(f"{variant}-{number}")
    return careless(deal, share, random.Random(f"{deal.id} {share}")) if share else hinted(deal)


@cache
def reviewed(variant, number, share=0):
    return finish(review(played(variant, number, share)))


def hints(games):
    found = [reviewed("spider4", number) for number in range(1, games + 1)]
    found += [reviewed(variant, number) for variant in VARIANTS[1:] for number in range(1, games // 5 + 1)]
    flawed = sum(bool(each.mistakes) or each.accuracy < 100 for each in found)
    yield Figure("Hinted games with a mistake, or under 100", flawed, 0, detail=f"of {len(found)}")


def planted(games):
    """A deal at a random moment at which the hints went on to turn a card, however the game then stood."""
    for variant, wanted, most in ("spider4", games, 0.15), ("spider2", games // 2, 0.5):
        found = []
        for number in range(1, wanted + 1):
            game = played(variant, number)
            if steps := list(hasty_deals(game, 2)):
                step = random.Random(number).choice(steps)
                top = finish(review(with_hasty_deal(game, step))).mistakes[:1]
                found.append([mistake.start for mistake in top] == [step])
        missed, detail = found.count(False) / len(found), f"top in {sum(found)} of {len(found)}"
        yield Figure(f"Planted deals that are not the top mistake, {variant}", missed, most, detail=detail)


def weaker(games):
    means, details = [], []
    for share in CARELESSNESS:
        found = [reviewed("spider4", number, share).accuracy for number in range(1, games + 1)]
        means.append(mean(found))
        details.append(f"{share:.0%} random: {mean(found):.1f} ± {stdev(found) / games**0.5:.1f}")
    disorder = sum(stronger <= next_ for stronger, next_ in pairwise(means))
    yield Figure("Weaker players whose accuracy is not lower", disorder, 0, detail="; ".join(details))


def people(suits, games):
    """Games of the three players who go by rules of thumb, on deals that fitted no constant."""
    for number in range(FIRST_FOR_PEOPLE, FIRST_FOR_PEOPLE + games):
        yield PEOPLE[number % len(PEOPLE)](parse_deal(f"spider{suits}-{number}"), random.Random(number))


def luck(games):
    """It takes the review's luck alone, without judging the choices, so as to get through more games."""
    for suits in 1, 2, 4:
        totals = []
        for game in people(suits, 15 * games):
            legs = [leg for stretch in stretches_of(game) for leg in stretch]
            totals.append(100 * sum(finish(luck_of(reveal)) for leg in legs for reveal in leg.reveals))
        detail = f"{_with_error(totals)} in {len(totals)} games, with a spread of {stdev(totals):.0f}"
        most = max(3, round(2.5 * stdev(totals) / len(totals) ** 0.5, 1))  # a small sample cannot show 3 points
        yield Figure(f"Mean luck, spider{suits}: away from zero", abs(mean(totals)), most, "pt", detail)


def costs(games):
    confirmed = []
    for suits in 1, 2, 4:
        said, found = [], []
        for game in people(suits, games * 3 // 2):
            for mistake in finish(review(game)).costliest:
                said.append(100 * mistake.cost)
                found.append(100 * _played_out(game.positions[mistake.start], mistake))
                if mistake.is_blunder:
                    confirmed.append(found[-1] > 0)
        errors = [ours - real for ours, real in zip(said, found, strict=True)]
        detail = f"{len(said)} mistakes: said {mean(said):.1f}, found {mean(found):.1f}, error {_with_error(errors)}"
        yield Figure(f"Mean cost of a mistake, spider{suits}: off by", abs(mean(errors)), 4, "pt", detail)
    detail = f"confirmed {sum(confirmed)} of {len(confirmed)}"
    yield Figure("Blunders that did not lose more games", 1 - mean(confirmed), 0.1, detail=detail)


def _played_out(position, mistake):
    """How much more often the better plan wins. The hints go on from both without looking ahead, which is quicker."""
    chance, planner, lead = random.Random(mistake.start), new_planner(position.variant, WIDE), 0
    for _ in range(SHUFFLES):
        start = reshuffled(position, chance)
        better, own = (
            finish(plays_out(planner, views_along(start, plays)[-1])) for plays in (mistake.better, mistake.plays)
        )
        lead += better - own
    return lead / SHUFFLES


def _with_error(values):
    return f"{mean(values):+.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


def unseen(games):
    changed = 0
    for number in range(1, games + 1):
        chance, whole = random.Random(number), played("spider4", number, 0.3)
        game = Game.replay(whole.deal, whole.line[: chance.randrange(1, min(80, whole.cursor))])
        changed += finish(review(lookalike(game, chance))) != finish(review(game))
    yield Figure("Reviews changed by exchanging unseen cards", changed, 0, detail=f"of {games}")


def noise(games):
    """The same choices with the columns in reverse and the suits exchanged, which should make no difference."""
    gaps = []
    for number in range(1, games // 2 + 1):
        mirrored = _mirrored(played("spider4", number, 0.3))
        pairs = zip(reviewed("spider4", number, 0.3).choices, finish(review(mirrored)).choices, strict=True)
        gaps += [abs(one.slip - other.slip) for one, other in pairs if one.slip or other.slip]
    yield Figure("Change of a slip in a mirror, 95% within", percentile_95(gaps), 0.18, detail=f"of {len(gaps)}")


def speed(games):
    """In the page, from the press to the accuracy: the main thread's CPU time, which a busy machine hardly changes."""
    long_games = (game for number in count(1) if (game := played("spider4", number, 0.3)).moves >= 200)
    times = []
    with TemporaryDirectory() as folder:
        site = build_site(Path(folder))
        with serving(site) as server, sync_playwright() as playwright:
            rig = Rig(playwright, site, server.url)
            with rig.profile(PHONE) as context:
                player = rig.player(context)
                devtools = context.new_cdp_session(player.page)
                devtools.send("Performance.enable")
                for game in islice(long_games, max(1, games // 5)):
                    end = [at for at, play in enumerate(game.line, 1) if isinstance(play, Move)][199]
                    player.follow(link(game.deal.id, write_actions(game.line[:end])))
                    start = _thread_time(devtools)
                    player.press("Review")
                    player.page.locator("#review .figures").wait_for()
                    times.append(_thread_time(devtools) - start)
                    player.press("Close")
    yield Figure("A review of 200 moves at four suits", max(times), 7.5, "s", " ".join(f"{time:.2f}" for time in times))


def _thread_time(devtools):
    return next(m["value"] for m in devtools.send("Performance.getMetrics")["metrics"] if m["name"] == "ThreadTime")


def _mirrored(game):
    start = game.positions[0]
    across = len(start.columns)
    rows = [start.stock[at : at + across][::-1] for at in range(0, len(start.stock), across)]
    mirror = start._replace(
        columns=tuple(tuple(face(card) ^ 16 for card in pile) for pile in start.columns[::-1]),
        hidden=start.hidden[::-1],
        stock=tuple(face(card) ^ 16 for row in rows for card in row),
    )
    plays = [
        Move(across - 1 - p.source, across - 1 - p.target, p.size) if isinstance(p, Move) else p for p in game.line
    ]
    return Game.replay(position_deal(mirror), plays)


PARTS = {part.__name__: part for part in (hints, planted, weaker, luck, costs, unseen, noise, speed)}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench review")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--games", type=int, default=20, help="four-suit deals behind each figure (default: 20)")
    arguments = parser.parse_args(argv)
    if not set(arguments.parts) <= PARTS.keys() or arguments.games < 2:
        parser.error(f"the parts are {', '.join(PARTS)}, and there are at least two games")
    return report(figure for name in arguments.parts or PARTS for figure in PARTS[name](arguments.games))
