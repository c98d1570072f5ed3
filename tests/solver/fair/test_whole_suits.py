from spider.rules.cards import HEARTS
from spider.rules.game import Game
from spider.rules.notation import parse_deal
from spider.solver.fair.paths import views_along
from spider.solver.fair.visible import masked
from spider.solver.fair.whole_suits import suit_plans
from spider.solver.hints import suggest
from spider.solver.task import finish
from tests.solver.players import hinted

TANGLED_HEARTS = (  # single moves miss this at any width that the hints can afford
    "spider4-pTDKDAC5DuJCTH9S8S7S6S5S4S3C2SAS-p3STD6C9CuKD9D8D7D3H2HAH2DAH-p8C-pKSQHJCTC9C8C7C6C5C4C3C2CAC"
    "-pKHQHJHTC9H8D7D6D5D4H3D2D-p5C-pKC-p9DAD4DuKCQCJDTH9H8H7H6H5H4H3H-p-pQDTSuKHQCJHJS3D2CAD8H7H"
    "-n6H2H4DJD5H6D4CQDQS7C-fS"
)


def test_the_hints_finish_a_tangled_suit():
    game = Game(parse_deal(TANGLED_HEARTS))
    first = finish(suggest(game))[0]
    assert first.ending.run == HEARTS and len(first.steps) <= 5
    for play in first.plan[:2]:
        game.act(play)
    assert finish(suggest(game))[0].plan == first.plan[2:]


def test_every_plan_is_legal_and_finishes_a_run_with_its_last_move():
    game, found = hinted(parse_deal("spider4-1")), 0
    for position in game.positions[::6]:
        for plays in finish(suit_plans(masked(position))):
            *_, before, after = views_along(position, plays)
            assert (before.hidden, before.runs) == (position.hidden, position.runs) and after.runs != position.runs
            found += 1
    assert found > 5
