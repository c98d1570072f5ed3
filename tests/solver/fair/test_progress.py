from spider.solver.fair.progress import dead_end
from spider.solver.fair.visible import progressed
from spider.solver.task import finish
from tests.solver.games import SPIDERETTES, ending, reachable, table


def test_a_dead_end_agrees_with_brute_force():
    answers = []
    for seed in range(150):
        position = ending(SPIDERETTES[seed % 12], 4, seed)
        if everywhere := reachable(position, 60):
            answers.append(not any(progressed(position, other) for other in everywhere))
            assert finish(dead_end(position)) == answers[-1]
    assert answers.count(True) > 10 and answers.count(False) > 10


def test_moving_to_and_fro_is_a_dead_end_but_not_while_a_deal_is_left():
    position = table("2S / 9S 8S, 9H, KS, KH, AS, AH, 4S")
    assert list(position.legal()) and finish(dead_end(position))
    assert not finish(dead_end(position._replace(stock=position.variant.pack()[:3])))
    assert not finish(dead_end(table("-, -, -, -, -, -, -")))
