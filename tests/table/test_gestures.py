import pytest

from spider.table.gestures import Gestures


@pytest.fixture
def pressed():
    gestures = Gestures()
    gestures.press(1, "touch", 100, 100)
    return gestures


def test_a_shaky_press_is_a_tap(pressed):
    assert [pressed.move(1, 106, 94), pressed.release(1)] == [None, "tap"]


def test_a_drag_stays_a_drag_back_where_it_began(pressed):
    assert [pressed.move(1, 130, 100), pressed.move(1, 100, 100), pressed.release(1)] == ["lift", "drag", "drop"]


def test_a_second_finger_is_ignored(pressed):
    assert not pressed.press(2, "touch", 300, 300)
    assert [pressed.move(2, 0, 0), pressed.release(2), pressed.cancel(2)] == [None, None, False]
    assert pressed.release(1) == "tap"


def test_a_cancelled_drag_is_no_drop(pressed):
    pressed.move(1, 200, 200)
    assert pressed.cancel(1)
    assert pressed.release(1) is None


def test_a_hold_is_no_tap(pressed):
    assert [pressed.hold(), pressed.release(1), pressed.hold()] == ["hold", None, None]
