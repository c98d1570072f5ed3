"""What a tab does when somebody else has written."""

import pytest

from spider.controller.games.catching_up import CatchUp, decide
from spider.history.record import LEFT, LINKED, PLAYING, WON
from tests.history.records import played

MINE, OTHER = played(state=PLAYING), played(state=PLAYING)
UNTOUCHED = MINE._replace(steps=0, log="")
MY_WIN = MINE._replace(state=WON)


@pytest.mark.parametrize(
    ("mine", "stored", "in_slot", "slot_changed", "from_other_tab", "expected"),
    [
        (MINE, MINE, MINE, False, True, CatchUp.TAKE_SLOT),
        (MINE, None, None, False, True, CatchUp.TAKE_SLOT),
        (MINE, MINE, OTHER, True, True, CatchUp.FOLLOW_OWN_GAME),
        (MINE, MINE, OTHER, True, False, CatchUp.TAKE_SLOT),
        (MINE, MINE._replace(state=LEFT), OTHER, True, True, CatchUp.TAKE_SLOT),
        (MY_WIN, MY_WIN, OTHER, False, True, CatchUp.STAY),
        (MY_WIN, MY_WIN, OTHER, True, True, CatchUp.TAKE_SLOT),
        (MY_WIN, MY_WIN, OTHER.marked(LINKED), True, True, CatchUp.STAY),
        (UNTOUCHED, None, OTHER, True, True, CatchUp.TAKE_SLOT),
        (UNTOUCHED, None, OTHER.marked(LINKED), True, True, CatchUp.STAY),
    ],
)
def test_the_decision(mine, stored, in_slot, slot_changed, from_other_tab, expected):
    assert decide(mine, stored, in_slot, slot_changed=slot_changed, from_other_tab=from_other_tab) is expected
