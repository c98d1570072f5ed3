"""Whatever states a price, a count or a score beforehand gives exactly that, in games that are played untidily."""

import random

import pytest

from spider.controller import commands, events
from spider.controller.jobs import Job
from spider.rules.actions import Move
from spider.rules.notation import parse_actions
from spider.rules.sequences import routes, sequence_length
from tests.controller.host import Browser, command_of
from tests.positions import EASY, SHORT, line

GAMES = [(deal, seed) for deal in (EASY, SHORT, "spider2-11") for seed in range(3)]


def untidy_game(deal, seed):
    """Follows a win for most of the way, so that runs get finished, but strays, undoes and restarts."""
    chance, tab = random.Random(seed), Browser().tab().open(deal)
    if seed % 2:
        tab.play("D").must(commands.Restart())
    plays = parse_actions(line(deal))
    for play in plays[: int(len(plays) * chance.uniform(0.7, 0.95))]:
        if chance.random() < 0.15:
            tab.must(command_of(chance.choice(list(tab.position.legal()))), commands.Undo())
        tab.must(command_of(play))
    for _ in range(chance.randrange(4)):
        if legal := list(tab.position.legal()):
            tab.must(command_of(chance.choice(legal)))
    return tab, chance


def copy_of(tab):
    return Browser(tab.browser.items).tab()


@pytest.mark.parametrize(("deal", "seed"), GAMES)
def test_the_timeline_shows_the_score_and_the_price_that_playing_from_there_gives(deal, seed):
    tab, chance = untidy_game(deal, seed)
    standing = tab.mode.view
    assert tab.must(commands.OpenTimeline()).mode.view == standing
    for _ in range(8):
        other = copy_of(tab).must(commands.OpenTimeline())
        other.must(commands.ChooseBranch(chance.randrange(len(other.viewer.subject.branches))))
        other.must(commands.StepTo(chance.randint(0, other.viewer.last_step)))
        shown, price = other.mode.view, other.viewer.subject.price_at(other.viewer.step)
        assert other.must(commands.PlayFromHere()).mode.view == shown
        assert price.points == standing.score - shown.score
        assert price.runs_back == max(0, len(standing.position.runs) - len(shown.position.runs))


@pytest.mark.parametrize(("deal", "seed"), GAMES)
def test_before_the_last_deal_costs_what_it_says(deal, seed):
    tab, _ = untidy_game(deal, seed)
    before = tab.mode.view
    price = tab.must(commands.OpenTimeline()).viewer.subject.price_of_undoing_deal
    after = tab.must(commands.BackToDeal()).mode.view
    assert (before.score - after.score, len(before.position.runs) - len(after.position.runs)) == (
        price.points,
        price.runs_back,
    )
    assert after.position.deals_left == before.position.deals_left + 1


@pytest.mark.parametrize("seed", [0, 2, 4])
@pytest.mark.parametrize("is_from_statistics", [False, True])
def test_restarting_the_daily_deal_leaves_the_score_that_it_said(seed, is_from_statistics):
    tab, _ = untidy_game("daily-2027-01-30", seed)
    before, record = tab.mode.view, tab.record
    tab.must(*[commands.NewGame(), commands.PlayAgain(record)] if is_from_statistics else [commands.Restart()])
    said = tab.last(events.RestartPriced)
    assert (tab.mode.view, tab.record.log) == (before, record.log)
    after = tab.must(commands.UndoAll(said.score)).mode.view
    assert (after.position, after.score) == (record.deal.opening(), said.score)
    assert (before.score - after.score, len(before.position.runs)) == (said.price.points, said.price.runs_back)


def test_the_price_of_going_back_includes_the_runs_that_come_back(tab):
    tab.open(EASY).play(line(EASY, stop=-1)).must(commands.OpenTimeline(), commands.StepTo(0))
    price = tab.viewer.subject.price_at(0)
    assert (price.points, price.runs_back) == (tab.games.game.cursor + 700, 7)


@pytest.mark.parametrize(("deal", "seed"), GAMES)
def test_the_review_shows_each_score_as_it_was_and_practice_starts_with_it(deal, seed):
    tab, chance = untidy_game(deal, seed)
    standing = tab.mode.view
    assert tab.must(commands.OpenReview(tab.record)).mode.view == standing
    for _ in range(4):
        shown = tab.must(commands.StepTo(chance.randint(0, tab.viewer.last_step))).mode.view
        assert tab.must(commands.PlayFromHere()).mode.view == shown
        assert tab.must(commands.LeavePractice()).mode.view == shown
    assert tab.must(commands.Close()).mode.view == standing


@pytest.mark.parametrize("seed", range(6))
def test_a_hint_previews_and_plays_the_moves_that_it_counts_and_turns_only_the_cards_that_it_names(seed):
    chance, tab = random.Random(seed), Browser().tab().open(f"spider2-{seed + 1}")
    for _ in range(chance.randrange(5, 40)):
        if legal := list(tab.position.legal()):
            tab.must(command_of(chance.choice(legal)))
    start = tab.mode.view
    for place in range(3):
        other = copy_of(tab)
        for _ in range(place + 1):
            other.must(commands.AskHint()).scheduler.finish(Job.HINT)
        if not (found := other.last(events.HintFound)) or not isinstance(found.hint.play, Move):
            continue
        hint = found.hint
        previewed = other.must(commands.PreviewHint(), commands.StepTo(999)).mode.view
        assert (other.viewer.last_step, previewed.position.hidden) == (hint.aim.moves, start.position.hidden)
        other.must(commands.PlayFromHere()).scheduler.wait(60_000)
        end = other.mode.view
        assert (end.moves - start.moves, end.score) == (hint.aim.moves, previewed.score)
        assert end.position.stock == start.position.stock
        turned = {at for at, count in enumerate(end.position.hidden) if count < start.position.hidden[at]}
        assert turned == set(hint.ending.turns)


@pytest.mark.parametrize("seed", range(3))
def test_going_back_to_a_win_costs_what_the_coach_said(seed):
    chance, tab = random.Random(seed), Browser().tab().open("spiderette4-3")
    while tab.position.stock or (tab.games.game.cursor < 40 and not tab.position.stuck):
        tab.must(command_of(chance.choice(list(tab.position.legal()))))
    before = tab.mode.view
    tab.must(commands.AskWayOut()).scheduler.finish(Job.STUCK)
    way_back = tab.last(events.WayOutFound).way_back
    assert tab.must(commands.WatchWayOut()).viewer.subject.price_at(0) == way_back.price
    after = tab.must(commands.Close(), commands.TakeWayOut()).mode.view
    assert (after.position, before.score - after.score) == (way_back.position, way_back.price.points)
    while not tab.position.won:
        tab.must(commands.AskWayOut(), commands.TakeWayOut(), commands.PlayHint())


def test_a_sequence_takes_the_moves_that_were_shown_for_it():
    tab, counts = Browser().tab().open("spider2-11"), []
    for play in parse_actions(line("spider2-11"))[:-1]:
        position = tab.must(command_of(play)).position
        for source in range(10):
            size = sequence_length(position, source)
            if size > position.movable(source) and len(counts) < 20:
                for target, moves in routes(position, source, size).items():
                    before = tab.record.moves
                    tab.must(commands.MoveSequence(source, target, size))
                    counts.append((tab.record.moves - before, len(moves)))
                    tab.must(commands.Undo())
    assert counts and all(made == shown for made, shown in counts)
