from playwright.sync_api import expect

from spider.learning.puzzles import all_puzzles, pursuit_of
from spider.rules.actions import DEAL
from spider.solver import finish
from spider.solver.fair.goals import out_of_reach


def hopeless_move(puzzle):
    start = puzzle.opening()
    pursuit = pursuit_of(puzzle.aim, start, 0)
    for move in start.legal():
        after = start.play(move)
        if move != DEAL and after.hidden == start.hidden and finish(out_of_reach(after, pursuit.wanted(after))):
            return move
    return None


def test_a_link_fetches_the_puzzles_and_the_compiled_search_proves_a_failure(arrive):
    puzzle = next(filter(hopeless_move, all_puzzles()))
    player = arrive(f"#puzzle={puzzle.number}")
    expect(player.page.locator("#caption")).to_have_text(f"Puzzle {puzzle.number}")
    player.reload()
    words = player.page.locator("#lesson-text")
    expect(words).to_contain_text("earn a star")
    player.play([hopeless_move(puzzle)])
    expect(words).to_contain_text("can’t reach the goal")
    player.press("Try again").play(puzzle.solution)
    expect(words).to_contain_text("earned a star")
