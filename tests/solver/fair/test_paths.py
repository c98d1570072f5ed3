from spider.rules.notation import parse_actions
from spider.solver.fair.paths import without_circles
from tests.solver.games import table


def test_circles_are_cut_out_however_they_nest():
    position = table("9S 8S, 9H, 5S 4S, 5H, KS, KH, -")
    plays = parse_actions("1-2:1 3-4:1 4-3:1 2-7:1 7-1:1 3-4:1 1-2:1")
    assert without_circles(position, plays) == tuple(plays[-2:])
