"""The merge's laws, over copies that differ in every way that real ones can."""

import random
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from spider.history.merge import merge
from spider.history.record import ASSISTED, HARD, LEFT, PLAYING, RESTARTED, WON, Record, parse_record
from tests.history.records import NOON, going_on, played
from tests.rules.games import seeded


def any_copy(chance):
    """From few values, so that copies often tie, extend each other or fork."""
    log = "".join(chance.choices(["__", "--", ".."], [4, 2, 2], k=chance.randint(1, 3)))
    steps = len(log) // 2
    copy = Record(
        chance.choice("AAAB") * 11, "spider1-5", chance.choice([PLAYING, LEFT, WON]), 0, chance.randint(1, 3),
        chance.randint(0, 1), steps=steps, marks=chance.choice(["", "", "a", "r"]), log=log,
    )  # fmt: skip

    def for_each_restart():
        return (chance.randint(0, 2),) * log.count("..")

    notes = [
        lambda: copy._replace(hints=chance.randint(1, 2)),
        lambda: copy.marked(chance.choice("chz")),
        lambda: copy.with_accuracy(chance.choice([0, 70])),
        lambda: copy.with_bookmark(chance.randint(0, steps)),
        lambda: copy.with_bookmark(1).without_bookmark(1),
        lambda: copy._replace(groups=((chance.randrange(steps), 1),)),
        lambda: copy._replace(earlier_seconds=for_each_restart(), starting_seconds=for_each_restart()),
        lambda: copy._replace(clock_resets=1),
        lambda: copy._replace(unknown=(chance.choice(["x=1", "x=2", "xy="]),)),
        lambda: copy.without_replay(),
        lambda: copy.without_replay(),
    ]
    for note in sorted(chance.sample(range(len(notes)), chance.randint(0, 3))):
        copy = notes[note]()
    return copy


def as_the_first_release_stored_it(copy):
    fields = copy.write().split(",")[1:13]
    fields[10] = "".join(mark for mark in copy.marks if mark in "aprsu")
    return parse_record(",".join(["1", *fields]))


def histories(count):
    chance = random.Random(1)
    for _ in range(count):
        yield [[any_copy(chance) for _ in range(chance.randint(0, 3))] for _ in range(3)]


def test_order_grouping_and_repetition_make_no_difference():
    for one, two, three in histories(2500):
        whole = merge(one + two + three)
        assert merge(merge(one + two) + three) == merge(merge(three + two) + merge(one)) == whole
        assert merge(whole + one) == merge(whole) == whole


def test_no_replay_and_no_win_is_lost():
    for one, two, three in histories(1000):
        whole = merge(one + two + three)
        assert [parse_record(line.write()) for line in whole] == whole
        assert merge(whole + [as_the_first_release_stored_it(copy) for copy in whole]) == whole
        for copy in one:
            lines = [line for line in whole if line.id == copy.id]
            assert any(line.log.startswith(copy.log) and line.steps >= copy.steps for line in lines)
            assert copy.state != WON or (lines[0].state == WON and lines[0].touched <= copy.touched)
            assert lines[0].hints >= copy.hints


@seeded
@given(st.lists(st.tuples(st.integers(0, 10**13), st.sampled_from([PLAYING, LEFT])), min_size=1, max_size=6))
def test_the_latest_change_wins_whatever_the_clock_says(changes):
    copies = [played()]
    for now, state in changes:
        copies.append(copies[-1].touched_at(now, state))
        assert abs(copies[-1].touched - now) <= 3_600_001
    assert merge(copies) == copies[-1:]


def test_a_line_without_its_replay_deletes_no_other():
    start = played()
    mine = going_on(start, "U")
    theirs = going_on(start, "D D D")._replace(state=LEFT).without_replay()
    for copies in permutations([start, mine, theirs]):
        assert set(merge(copies)) == {mine, theirs}


def test_a_resumed_line_leads_even_over_one_dated_in_the_future():
    start = played()
    mine, ahead = going_on(start, "U"), going_on(start, "D", at=2 * NOON)
    resumed = mine.touched_at(NOON, PLAYING, [ahead, mine])
    assert merge([mine, ahead, resumed]) == [resumed, ahead]


def test_what_was_noted_follows_only_the_lines_that_pass_through_it():
    start = played(moves="D D")
    noted = going_on(start, "D D")._replace(groups=((0, 2), (2, 2)), bookmarks=(1, 3), hints=2).marked(HARD)
    other = going_on(start, "U", at=NOON + 9).marked(ASSISTED)
    lead, _ = merge([noted, other])
    assert (lead.log, lead.groups, lead.bookmarks, lead.hints, lead.marks) == (other.log, ((0, 2),), (1,), 2, "ah")


def test_a_removed_bookmark_stays_removed_until_it_is_set_again():
    marked = played().with_bookmark(1)
    removed = marked.without_bookmark(1)
    assert merge([marked, removed])[0].bookmarks == ()
    assert merge([marked, removed, removed.with_bookmark(1)])[0].bookmarks == (1,)


def test_a_restart_that_was_taken_back_stays_taken_back():
    restarted = played().marked(RESTARTED)
    assert merge([restarted, going_on(restarted._replace(marks=""), "D")])[0].marks == ""


def test_a_review_changes_nothing_else_and_a_longer_one_replaces_it():
    early = played(moves=5).with_accuracy(90)
    win = played(moves=None, id=early.id)
    assert merge([win, early, win.with_accuracy(60)]) == [win.with_accuracy(60)]
    assert win.touched_at(NOON + 5, WON) == win
